# The plan. The way in clears one suspect and the hour on the tape clears another.
#
#   variant  culprit   way in  hour      method     motive
#   A        owner     window  midnight  smothering scandal
#   B        owner     door    one       poison     money
#   C        editor    hoist   one       smothering revenge
#   D        editor    window  two       blow       money
#   E        novelist  hoist   midnight  poison     scandal
#   F        novelist  door    two       blow       revenge
#
# The owner cannot fit the hoist, the novelist cannot climb the ladder, the editor cannot reach the stairs.
# Each lie hides a true alibi: the editor's for midnight, the novelist's for one, the owner's for two.
# Those three facts are in the briefing, so no deduction asks for a search that repeats them.
# The fumes and the jealousy are never true.

format: 1
id: lantern-room
title: The Lantern Room
called:
  [lantern, the Tokyo one, the Japanese one, the bar one, Jimbocho, the publisher, the bolted room, the locked room]
blurb: On a night of snow in Tokyo, a publisher dies in a members' bar with the door bolted from within.
featured: true
colour: "#c8372a"
minutes: 30
questions: 8

briefing:
  - say: >-
      Daigo Yamanaka, publisher, has died in the one room in Tokyo where nobody could reach him. The Lantern
      Room is a members' bar above a second-hand bookshop in Jimbocho. At eleven he bolted himself in to read.
      At twenty to three the owner broke down the door. You are a retired police doctor from across the lane.
      Snow has shut the city, and the police cannot come until six.
    note: >-
      Publisher Daigo Yamanaka bolted himself inside a Tokyo bar at eleven and was found dead at twenty to
      three, and snow keeps the police away until six.
  - say: >-
      Three people are snowed in. Kenji Hasegawa, the owner, a hundred kilos of good manners, says he was asleep
      on the top floor. So does Emiko Tachibana, the tiny novelist, whose broken wrist you set yourself. She
      cannot close that hand. Naomi Fujita, the editor, has been in the bookshop since ten with a deadline, cut
      off from the stairs by a chained and sealed grille. She says she spoke to nobody.
    note: >-
      Owner Kenji Hasegawa, who weighs a hundred kilos, and novelist Emiko Tachibana, whose broken wrist you
      set, claim they slept upstairs, while editor Naomi Fujita, sealed in the bookshop away from the stairs,
      claims she spoke to nobody.
  - say: >-
      One red paper lantern lights the room. The body sits in an armchair, with a glass, and his own bottle of
      shochu. A heater has burned itself out. The window is shut, and the bolt hangs from its splinters. All
      those you can examine. And there are five places to search. The counter, the door, the stairwell, the coat
      rack and the kitchen.
    note: >-
      You can search five places, the counter, the door, the stairwell, the coat rack and the kitchen, and
      examine the body, armchair, glass, bottle, bolt, window, heater and lantern.
  - say: >-
      You believe none of the three. Search before you speak, for they will bear only eight questions between
      them, and a story gives way sooner to something you can hold up. You want to know what killed him, and
      what he said this evening that left them so pale. Above all, if he had a visitor, by what way, and at what
      hour?
    note: >-
      Search all five places first, test their stories with what you find, and learn what killed him, what he
      told them this evening, and how and when a visitor came.

victim:
  name: Daigo Yamanaka
  pronoun: he
  called: [the publisher, the old man, the deceased, the boss, the president, her employer]

suspects:
  owner:
    name: Kenji Hasegawa
    role: the owner
    pronoun: he
    called: [bartender, barman, barkeeper, barkeep, proprietor, landlord, bar owner, manager, publican, big man, Ken]
    shrugs:
      - Forgive me, Doctor. That is not something we keep.
      - I have stood behind that counter thirty years, and I could not tell you.
      - I am sorry. I would only be guessing, and you would be too polite to say so.
      - I have nothing to offer you there. Are your feet warm enough?
  editor:
    name: Naomi Fujita
    role: the editor
    pronoun: she
    called:
      [
        proofreader,
        copy editor,
        assistant,
        employee,
        young woman,
        younger woman,
        woman in the bookshop,
        woman downstairs,
      ]
    shrugs:
      - I would put a query in the margin there. I don't know.
      - I can't confirm that, and I don't pass what I can't confirm.
      - No. Nothing to add.
      - I have read four hundred pages tonight, Doctor. That wasn't on any of them.
  novelist:
    name: Emiko Tachibana
    role: the novelist
    pronoun: she
    called:
      [
        writer,
        author,
        authoress,
        sensei,
        old woman,
        older woman,
        old lady,
        elderly woman,
        woman in plaster,
        woman with the broken arm,
      ]
    shrugs:
      - I could invent something, but I am told you want the other thing.
      - No idea. How restful it is to say so.
      - I should cut that question, Doctor. It slows the chapter.
      - You have mistaken me for someone who pays attention.
