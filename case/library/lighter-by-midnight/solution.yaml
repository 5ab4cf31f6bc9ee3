ballot:
  culprit:
    ask: Who killed Colonel Grau?
  hour:
    ask: At which bell did the Colonel leave the ship?
    options: {at_nine: Nine o'clock, at_ten: Ten o'clock, at_eleven: Eleven o'clock, at_midnight: Midnight}
    answer: at_ten
  files:
    ask: What should be done with the Colonel's files?
    options: {burn: Burn them, publish: Publish them}

# The hour: without his coat he weighed eighty, and only the mail drop has eighty to spare. Three confessions make
# ninety of midnight's hundred, so Keller's is not needed.
deductions:
  - from: [log, hatch, coat or lining, receipt or waybill, silver, crate, novel, singer_evening, song]
    rules_out: singer
    because: Midnight was luggage, and the Colonel's eighty kilos went with the mail at ten, when Petrovsky heard Lazar's banned song beyond the galley wall.
  - from: [log, hatch, coat or lining, receipt or waybill, silver, crate, novel, rigger_evening, saint, spoons, song]
    rules_out: rigger
    because: The Colonel went with the mail at ten, when Lazar heard Novak swear, and not through the pipe, for only from the crawlway could he have seen Petrovsky's secret.
  - from: [log, hatch, coat or lining, receipt or waybill, silver, crate, novel, poet_evening, spoons, song]
    rules_out: poet
    because: The Colonel went with the mail at ten, when Novak saw somebody at the slop pail, among the spoons that Petrovsky had upset.
  - from: [log, hatch, coat or lining, receipt or waybill, silver, crate, novel, tips]
    rules_out: countess
    because: The Colonel went with the mail at ten, when Finch had the Countess beside him.
  - from: [log, hatch, coat or lining, receipt or waybill, silver, crate, novel, anka]
    rules_out: steward
    because: The Colonel went with the mail at ten, when Finch was cleaning shoes with the Countess.
  - from: [log, hatch, coat or lining, receipt or waybill, silver, crate, novel, cable]
    rules_out: wireless
    because: The Colonel went with the mail at ten, when Dimitri was sending Whitlock's cable.
  - from: [log, hatch, coat or lining, receipt or waybill, silver, crate, novel, gunboat]
    rules_out: salesman
    because: The Colonel went with the mail at ten, when Whitlock was in the wireless room with Dimitri.

variants:
  A:
    culprit: doctor
    if_guilty:
      - >-
        You killed him. Just before ten you saw him slip down to the keel in his waistcoat, and followed, to ask where
        Pauli lies. He said that he could not be expected to remember them all. You used the hatch crank. In his
        pocket was a list of everyone's secret luggage, with the weights, and his own: a hundred kilos. Then the bridge
        opened the hatch for the mail. You pushed him after it, and watched its green lamp fall.
      - >-
        They would search the log for a hundred kilos, so you gave them some to find. You sent unsigned notes to
        Novak, Lazar and Petrovsky, telling each to throw their secret overboard on the midnight bell. Forty, thirty,
        twenty. Your registers made ten, and you wrote yourself a note too. None of them will dare to admit it. At
        midnight you were in your cabin, with the Captain's boy outside. Say that you were asleep, and that at ten you
        were on the promenade. Keep everyone talking about midnight. One thing frightens you. At eleven you passed his
        door, and he was sitting at his desk.
    ending:
      - say: >-
          Nobody fell at midnight. Forty kilos of dynamite fell, and thirty of silver, twenty of blank paper, and ten
          of false death registers. Somebody had the Colonel's list of your luggage, wrote four notes, and built a dead
          man out of things that nobody would ever admit to.
        note: The hundred kilos at midnight were four people's secrets, thrown out on the killer's instructions.
      - say: >-
          But she built him too heavy. Twenty kilos of the Colonel was a steel coat, which he left sitting at his desk
          while he crept down to post a copy of his files. The man weighed eighty. And at ten, forty kilos of mail
          made the ship lighter by a hundred and twenty.
        note: Without his steel coat the Colonel weighed eighty kilos, and he went out with the mail at ten.
      - say: >-
          At ten, Lazar was singing, Novak was swearing in the crawlway, and Petrovsky was on his knees in the galley.
          Doctor Keller was at the hatch. Her son died in Grau's prison. She asked where he was buried, and Grau could
          not remember. There were other ways to make a hundred, she says. She chose the things that were doing you most
          harm.
        note: Keller killed him for her son, and pushed him out after the mail at ten.
    endings:
      doctor: >-
        Keller goes down the steps first, between two policemen. At the bottom she turns, and looks you over, one by
        one. You all seem better, she says. The rest of you walk into the morning with nothing to carry.
      singer: >-
        They take Lazar, who does not argue. She has been expecting it for twelve years, though not for this. Doctor
        Keller visits her every Friday, and never quite says what she came to say.
      rigger: >-
        They take Novak. He says that he would have done it, and asks somebody to look after the ship. Doctor Keller
        opens a clinic by the harbour. She is wonderful with everybody's sleep but her own.
      poet: >-
        They take Petrovsky. In a clean foreign cell he asks for paper, and fills it. The book is a masterpiece.
        Doctor Keller reads as far as the chapter in which he works it out.
      countess: >-
        They take the Countess, who was born a maid, and gives the police her title. It is better to be tried as a
        lady. Doctor Keller
        carries her hat down the steps, and cannot think where to put it.
      steward: >-
        They take Finch, who holds the door for them. He has sent so many people to be met that it seems only correct.
        Doctor Keller walks through the customs with nothing to declare.
      wireless: >-
        They take Dimitri. She wanted a trial, and she gets one. Her father crosses the sea to sit in the gallery,
        next to a grey-haired doctor who never misses a day.
      salesman: >-
        They take Whitlock. He looks down at the handcuffs, and recognises the make. Doctor Keller asks the officer to
        loosen them a little, and walks on into the town.
      tie: >-
        You cannot agree, and the Halcyon is ordered home. As she turns, the needle on the bridge gives one small
        kick. It is one doctor, and one mail parachute. On her pillow is a confession, and you may land.
      burn: >-
        The files are burned on the beach. Nobody at home will ever read who told on whom, or be quite sure of a
        friend. But somebody starts The Plum Tree, and you all know the words.
      publish: >-
        The files are published in the spring. Everybody is in them, and Lazar is Swallow. It is a terrible year. At
        the end of it, in the cafes at home, people have stopped lowering their voices.
