# Everyone hears a role's "intro". Only its player reads the "sheet" and the goals.

roles:
  ices:
    name: Dolly Marsh
    role: the ice cream seller
    pronoun: she
    intro: Marsh has sold ices here for thirty summers, and calls everybody duck.
    sheet: >-
      You did not kill him, though he knew that your cream is mostly turnip. You watched the show from
      your cart. His dog Toby has come to you, and Tuppen would do anything to have him.
    # A goal has at most one test, and is worth one point unless it says otherwise.
    goals:
      - {goal: Keep the turnips off the record., keep: turnips, points: 2}
      - {goal: Work out why Codling died., answer: motive, points: 2}
  donkeys:
    name: Sid Tuppen
    role: the donkey man
    pronoun: he
    intro: Tuppen keeps six donkeys, and prefers them to people.
    sheet: >-
      You did not kill him, though he was unkind to his dog. At three you were leading rides along the
      sand. Marsh has the dog now. She also has a secret, for no donkey follows a cart for vanilla.
    goals:
      - {goal: Have Toby at the end., hold: toby, points: 3}
      - {goal: Get Marsh's recipe on the record., expose: turnips}
  chairs:
    name: Edith Prewitt
    role: the deckchair attendant
    pronoun: she
    intro: Prewitt has never let anyone sit down for nothing.
    sheet: You have two hundred deckchairs and a rubber stamp. Once you had ambitions.
    # An act is more of the sheet, which opens with a round.
    acts:
      tide: Your name is in his tin. Search the booth before the others do, and keep what you find.
    goals:
      - {goal: Do not be convicted., escape: true}
      # With no test, the player says whether it was met.
      - {goal: Get somebody to praise today's show., points: 2}
  band:
    optional: true # Played only if there is a fourth player. Otherwise the script reads out his card.
    name: Major Bunting
    role: the bandmaster
    pronoun: he
    intro: Bunting conducts the pier band, and speaks as if it were still playing.
    sheet: You did not kill him, though he squeaked through your solos. Your band badly needs a mascot.
    goals:
      - {goal: Have Toby at the end., hold: toby, points: 3}
      - {goal: Work out why Codling died., answer: motive}
