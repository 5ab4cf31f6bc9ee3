# A card goes "to" a role, a list of roles, a deck, or everyone. Its holder may reveal it, show it or give it away.

clues:
  # A card dealt to one role is that role's own words.
  turnips:
    round: tea
    to: ices
    label: Marsh's recipe
    say: It's turnip, duck. I paid him a cornet a day to keep quiet.
    note: Marsh bribed Codling to hide the turnip in her ices.
  old_ending:
    round: tea
    to: ices
    label: what Marsh saw
    say: The crocodile got a song today. I've not heard that since he had a girl to help him, years ago.
    note: Today's show had a song that Codling's old assistant would know.
  free_seats:
    round: tide
    to: donkeys
    label: what Tuppen saw
    say: I passed the deckchairs twice during the show. Folk were sitting down, and nobody came for the money.
    note: Nobody was minding the deckchairs during the show.
    breaks: tickets # Every lie needs a card that breaks it.
  tickets:
    round: tea
    to: chairs
    label: Prewitt's afternoon
    lie: true # Only her player is told so.
    say: I was stamping tickets all through the show. I never left my chairs.
    note: Prewitt says she never left her deckchairs.
  quarrel:
    round: tea
    to: band
    label: what Bunting heard
    say: Two o'clock, passed the booth. Heard Punch shout, It was mine! Took it for a rehearsal.
    note: At two Bunting heard Punch's voice shout that something was his.
  toby:
    round: tea
    to: ices
    spoken: false # A thing to hold, and not anybody's words.
    label: Toby the dog
    say: A small terrier in a ruff. He will go with whoever is handed his string.
    note: Codling's dog Toby needs a home.

  # A search draws the first card that is left and that the searcher has unlocked.
  puppet:
    to: booth
    label: Mr Punch
    say: Inside the puppet are fresh smears of violet stamping ink. A tiny key hangs round his neck.
    note: Punch has stamping ink inside him, and wears a key.
  tin:
    to: booth
    needs: puppet # The searcher must have seen that card first.
    label: the locked tin
    say: The key fits. Here is the script of the show, with Prewitt's name scratched out and Codling's inked in.
    note: Codling put his own name on Prewitt's script.
