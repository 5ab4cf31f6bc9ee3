# Six people were sent to watch six haunted rooms. Five went, and met something with an ordinary cause.
# The killer hid in the tower instead, and has to invent a ghost. So the ghost nobody can explain is the lie.
#
#   role       room      true story       lie           the notebook points to   who knows (round 3, round 4)
#   Kinnaird   ballroom  headless men     brides        the drying green         Tedesco, Orsolini
#   Orsolini   nursery   going, going     cradle song   the boot room            Kinnaird, Tedesco
#   Tedesco    dungeon   a wet face       dry steps     the sluice               Orsolini, Kinnaird
#   Pumphrey   chapel    a warm tomb      frost         the bakehouse oven       Gallagher, Huxtable
#   Gallagher  gallery   lady in emerald  in scarlet    the jetty lamp           Huxtable, Pumphrey
#   Huxtable   library   sour blood       sweet tears   the store room           Pumphrey, Gallagher
#
# The notebook alone contradicts nobody. The sheets, the wireless and the ice are stale facts that favour a lie.
#
# Every night: Orsolini is in the tower at four, Kinnaird at five, Pumphrey at six, Huxtable at seven. The ferry
# leaves before dusk, when the lamp is shot. Dinner is at eight. The other causes are set between nine and ten, each
# out of sight of the person it will haunt. The vigil is from eleven until midnight.

format: 1
id: genuine-ghost
kind: table
title: One Genuine Ghost
called:
  - the party game
  - the table game
  - the party one
  - the murder party
  - the ghost one
  - the haunted one
  - the castle one
  - the Scottish one
  - the haunted castle
  - Castle Skerrow
blurb: >-
  A ghost hunter lies dead in a Scottish castle, six suspects have each seen a ghost, and only one of them is lying.
colour: "#6f5bb5"
minutes: 60
fewest_players: 3

victim:
  name: Ambrose Vandeleur
  pronoun: he
  called: [the professor, the ghost hunter]

briefing:
  - say: >-
      Professor Ambrose Vandeleur did not believe in life after death. He is now in a position to check. For thirty
      years he offered ten thousand pounds for one genuine ghost, and ruined everybody who applied. This October, in
      nineteen thirty-one, he came to Castle Skerrow, the most haunted hotel in Scotland. It stands on an island. The
      last ferry left before dusk. There is a bright moon, and a rising wind.
    note: >-
      Professor Ambrose Vandeleur, who offered ten thousand pounds for one genuine ghost, has died at Castle Skerrow,
      a haunted Scottish island hotel, in nineteen thirty-one.
  - say: >-
      Six people shared the island with him. Lady Kinnaird, who owns it. Madame Orsolini, the medium. Tedesco, the
      reporter from Chicago. Canon Pumphrey, the exorcist. Mrs Gallagher, the cook. And Captain Huxtable, the
      explorer. At eleven tonight he sent each of them to keep watch, alone, in a different haunted room. Then he
      wound the hall clock, and went up to his tower to wait.
    note: >-
      At eleven he sent Lady Kinnaird, Madame Orsolini, the reporter Tedesco, Canon Pumphrey, the cook Gallagher and
      Captain Huxtable to watch six haunted rooms alone, and went up to his tower.
  - say: >-
      When midnight struck, you groped your way back to the hall, one by one, as white as candles. Every one of you
      claimed to have met a ghost. You climbed the tower together to tell him so, and found him dead at his desk.
      Nobody has been alone since. The police will cross at dawn, and they will want somebody they can put handcuffs
      on.
    note: >-
      After midnight all six came back claiming a ghost and found him dead at his desk, and nobody has been alone
      since.

rounds:
  living:
    title: The living
    minutes: 12
    opening:
      - say: >-
          You have covered him with a tablecloth, and built up the fire in the hall. Nobody has cried. Leave your
          ghosts until the next round, and begin with the living. Tell the company who you are, and how very fond of
          him you were. Then say what you have noticed about the others. It has been a long day, and this castle has a
          great many keyholes.
        note: >-
          Introduce yourselves, say how you stood with the Professor and what you noticed about each other, and save
          your ghosts for the next round.
  stories:
    title: Ghost stories
    minutes: 12
    opening:
      - say: >-
          Two in the morning. Under the Professor's desk, somebody has found his dictating machine, with a wax
          cylinder still in it. When you have heard it, turn the lights low. Take it in turns to tell what you met in
          your room, and put it on the record now. Listen for the details. Anyone who holds a story back may be
          waiting to learn what will fit.
        note: >-
          Hear the Professor's last recording, then each put your ghost story on the record now, and listen for the
          details.
  specimens:
    title: The bottom drawer
    minutes: 12
    private_talks: 2
    opening:
      - say: >-
          Four in the morning. You have forced the prize box, and the bottom drawer of the desk. It seems the
          Professor collected people as other men collect moths. Each of you has something to explain, so ask, and do
          not be put off. And think back to the hours before the vigil. Small, silly things are coming back to you.
          One of them may matter very much to somebody else.
        note: >-
          Make each other explain what was in the Professor's drawer, and compare the small things you did before the
          vigil.
  daylight:
    title: Cold light of day
    minutes: 12
    private_talks: 1
    opening:
      - say: >-
          The windows are turning grey, and the police launch has left the mainland. One last find, inside the cover
          of his hot water bottle. It is the Professor's notebook. He knew where every ghost here comes from. But he
          could not know what the six of you would get up to this evening. Take the rooms one at a time. What should
          have been haunting each? And is that what you were told?
        note: >-
          Join the Professor's notebook to what each of you did this evening, and work out, room by room, whose ghost
          could not have happened.

ballot:
  madame:
    ask: What was Madame Orsolini to the Professor?
    options:
      sister: His sister
      accomplice: His paid accomplice
      wife: His wife
      landlady: His old landlady
    answer: wife
  column:
    ask: Which column does Tedesco really write?
    options:
      horoscopes: The horoscopes
      knitting: The knitting column
      lonely_hearts: The lonely hearts
      racing: The racing tips
    answer: knitting
