# An airship feels every kilo that leaves her. At midnight she lost the Colonel's weight, but not the Colonel.
# The killer built a dead man out of four people's secrets, trusting that nobody would own up to their share.
#
#   bell       log   what really went
#   nine       100   ballast
#   ten        120   40 of mail, and a man of 80, who had been weighed in a steel coat of 20
#   eleven     100   ballast, while the empty coat sat up at his desk
#   midnight   100   Novak's 40, Lazar's 30, Petrovsky's 20 and Keller's 10
#
# Dealt cards fix the hour and clear everyone but Keller. The decks hold her cover (the green lamp), two ways to
# break it (the hood, the windows), and a second road to the sum for a table that will not confess (the weigh book).
# Each alibi for ten shames the witness who gives it. Keller's air pipe shakes Novak's, and only the slop pail, seen
# by him and owned to by Petrovsky, puts it back.
# The decks cost 36 tokens in all. Four players get 20, and eight get 40.

format: 1
id: lighter-by-midnight
kind: table
title: Lighter by Midnight
called: [the airship one, the airship, the zeppelin one, the Halcyon, the Colonel one]
blurb: >-
  The last airship out of a fallen country has lost its most hated passenger, and everyone aboard has something to
  get off their chest.
colour: "#2b7f8e"
minutes: 75
verdict_points: 5

victim:
  name: Viktor Grau
  pronoun: he
  called: [the Colonel, Colonel Grau]

briefing:
  - say: >-
      Nineteen thirty-six. The Marshal has fallen, the capital is burning, and you are aboard the Halcyon, the last
      airship out. Each of you was weighed, with whatever you could not bear to leave. Last up the steps, in the great
      fur coat he never took off, came Colonel Grau of the secret police.
    note: You are fleeing a fallen country on the airship Halcyon, and so was Colonel Grau of the secret police.
  - say: >-
      At eleven, his shape was seen at his desk, through the frosted glass of his door. At the midnight bell, far out
      over the sea, the ship leapt, as she does when a man's weight leaves her. The Colonel is gone. There is blood on
      the crank of the keel hatch. You land at dawn, and the Free Port has signalled its terms. Hand over the
      murderer, or you all go back.
    note: >-
      Grau was seen at eleven, the ship leapt at midnight, and he is gone, leaving blood at the hatch, so name his
      murderer by dawn or be sent back.

rounds:
  passengers:
    title: The passenger list
    minutes: 12
    tokens: 1
    opening:
      - say: >-
          One in the morning. The Captain has sealed the Colonel's cabin, and left you in the saloon with a pot of
          coffee. Say who you are, what you have left behind, and where you were at midnight. Then you may search.
        note: Say who you are, what you left behind and where you were at midnight, and then search.
  luggage:
    title: Nothing to declare
    minutes: 15
    tokens: 1
    private_talks: 2
    opening:
      - say: >-
          Half past two. The ship rolls, and the Colonel's dispatch case bursts across the floor. Everybody helps to
          pick it up, and there is much less in it afterwards. The Captain locks up the rest, his secret files on half
          the country. At dawn you will vote to burn them or publish them. Now account for your evening, bell by bell,
          search the baggage room, and find out who pocketed what.
        note: Account for your evening, search the baggage room and bargain in private; at dawn you vote to burn or publish the Colonel's secret files.
  weights:
    title: What you carried
    minutes: 18
    tokens: 2
    private_talks: 2
    opening:
      - say: >-
          Four o'clock, and very cold. The Captain has broken the seal on the Colonel's cabin. You come from a country
          where nobody ever told anybody anything, and it kept you alive. That country is four hundred miles behind
          you. Somebody will have to go first.
        note: The Colonel's cabin can be searched, and it is time to decide how much of the truth you can afford.
  landfall:
    title: Landfall
    minutes: 15
    tokens: 1
    private_talks: 1
    opening:
      - say: >-
          There is a line of gold ahead, and a smell of orange trees. Make your last bargains. Then go through the
          log together, and account for every kilo. Before the ropes go down, each of you must say whom you accuse,
          and why.
        note: Make your last bargains, account for every kilo in the log, and each say whom you accuse.

decks:
  keel: {label: the keel walk, cost: 1, round: passengers}
  saloon: {label: the passenger deck, cost: 1, round: passengers}
  baggage: {label: the baggage room, cost: 1, round: luggage}
  cabin: {label: the Colonel's cabin, cost: 2, round: weights}
