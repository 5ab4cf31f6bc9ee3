clues:
  # The passenger list
  plan:
    round: passengers
    to: everyone
    label: the plan of the ship
    say: >-
      The plan of the ship shows the cabins, galley and promenade inside the hull. A ladder leads down to the keel
      walk and its hatch, which opens by a wire from the bridge, or by hand. A bell rings through the ship on every
      hour.
    note: The keel hatch is down a ladder from the passenger deck, and opens from the bridge or by hand.
  singer_midnight:
    round: passengers
    to: singer
    label: Lazar at midnight
    lie: true
    say: At midnight I was in bed, my heart, with a scarf round my throat. I never go near an open window.
    note: Lazar says she was in bed at midnight.
  doctor_midnight:
    round: passengers
    to: doctor
    label: Keller at midnight
    lie: true
    say: At midnight I was asleep in my cabin. The Captain's boy was sitting outside it, and will tell you that I never came out.
    note: Keller says she was asleep at midnight, with the Captain's boy outside her door.
  rigger_midnight:
    round: passengers
    to: rigger
    label: Novak at midnight
    lie: true
    say: Midnight, I was in my hammock. Felt her jump. I was nowhere near that hatch.
    note: Novak says he was in his hammock at midnight.
  poet_midnight:
    round: passengers
    to: poet
    label: Petrovsky at midnight
    lie: true
    say: At midnight I was in my cabin, writing. When it is going well, one hears nothing.
    note: Petrovsky says he was writing in his cabin at midnight.
  countess_saw:
    round: passengers
    to: countess
    label: what the Countess saw
    say: One was taking the air at midnight. So was Miss Lazar, at an open window, getting her breath back.
    note: The Countess saw Lazar, out of breath, at an open window at midnight.
    breaks: singer_midnight
  steward_saw:
    round: passengers
    to: steward
    label: what Finch heard
    say: Just before midnight, something heavy was dragged past my pantry. Whoever had it was muttering, in rhyme.
    note: Just before midnight Finch heard something heavy dragged past by someone muttering in rhyme.
  wireless_saw:
    round: passengers
    to: wireless
    label: what Dimitri saw
    say: I passed the Colonel's door late on. He was sitting behind the glass in his coat and hat, and he never even turned his head.
    note: Late in the evening Dimitri saw the Colonel's shape at his desk, quite still.
  salesman_saw:
    round: passengers
    to: salesman
    label: what Whitlock saw
    say: I hate to say it, but right after midnight that Novak boy came up the keel ladder, grey as ash.
    note: Whitlock saw Novak climb up from the keel just after midnight.
    breaks: rigger_midnight

  # Nothing to declare
  log:
    round: luggage
    to: everyone
    label: the ship's log
    say: >-
      The ship's log records all the weight that leaves her, by a needle on the bridge. Nine o'clock, ballast, a
      hundred kilos. Ten, the mail drop, a hundred and twenty. Eleven, ballast, a hundred. Midnight, unexplained, a
      hundred. Nothing else all night. The Colonel was weighed aboard at a hundred exactly.
    note: >-
      Kilos lost: nine, ballast, a hundred; ten, mail, a hundred and twenty; eleven, ballast, a hundred; midnight,
      unexplained, a hundred, which was the Colonel's boarding weight.
  friend:
    round: luggage
    to: [singer, doctor, rigger, poet]
    label: the note from a Friend
    say: >-
      An unsigned note, in pencilled capitals on ship's paper, found at half past eleven. They know what is in your
      luggage, and will search it at dawn. Put it overboard on the midnight bell, not before, when the water is
      deepest. Tell nobody. A Friend.
    note: An unsigned note told its reader to put their secret overboard exactly on the midnight bell.
  singer_evening:
    round: luggage
    to: singer
    label: Lazar's evening
    say: >-
      At nine I was paying the Colonel my respects. At ten I was in the linen room, singing The Plum Tree to the
      pillowcases, ban or no ban. At eleven I was lying down. All alone, for once.
    note: Lazar says she was with the Colonel at nine, singing The Plum Tree in the linen room at ten, and resting at eleven.
  doctor_evening:
    round: luggage
    to: doctor
    label: Keller's evening
    lie: true
    say: >-
      At nine I was at table. At ten I was on the promenade, watching the mail go down with its little green lamp. At
      eleven I was in the corridor, and then I wrote up some notes.
    note: Keller says she was dining at nine, watching the mail's green lamp from the promenade at ten, and in the corridor at eleven.
  rigger_evening:
    round: luggage
    to: rigger
    label: Novak's evening
    say: >-
      Nine, let go ballast. Ten, up in the crawlway over the cabins. Hit my thumb, and had a word with Saint Ludmila.
      Eleven, ballast again. Nobody with me. There never is.
    note: Novak says he dropped ballast alone at nine and eleven, and was cursing by Saint Ludmila in the crawlway at ten.
  poet_evening:
    round: luggage
    to: poet
    label: Petrovsky's evening
    say: >-
      At nine I lingered over dinner. At ten I strayed into the galley, in the dark, and had a misunderstanding with
      some spoons. At eleven I was pacing about, in search of an adjective.
    note: Petrovsky says he was dining at nine, upsetting spoons in the galley at ten, and pacing alone at eleven.
  letter:
    round: luggage
    to: singer
    spoken: false
    label: Marta's letter
    say: >-
      A letter from Petrovsky's wife, sent to him in prison, and never delivered. It ends: You need not make anything
      out of this, Emil. It will be enough if you come home and sit in the kitchen.
    note: The Colonel kept back the last letter from Petrovsky's wife.
  permit:
    round: luggage
    to: doctor
    spoken: false
    label: the landing permit
    say: A landing permit, signed and sealed by the Free Port, with the name left blank. It is good for one whole new life.
    note: A blank permit will let one person land under any name.
  swallow_file:
    round: luggage
    to: rigger
    spoken: false
    label: the Swallow file
    say: >-
      The file of an informer called Swallow, with twelve years of overheard talk and no real name. Swallow reports on
      Mondays, never before noon. One page says only that Jan Novak has a new suitcase. Expenses include coal, honey
      and lemons.
    note: The informer Swallow betrayed Novak's brother, reported on Monday afternoons, and was paid in coal, honey and lemons.
  yard:
    round: luggage
    to: poet
    spoken: false
    label: the plan of the prison yard
    say: A plan of the prison yard, with rows of small numbered crosses and a key to the names. There is no other copy. Number ninety, by the wall, is Pauli Keller.
    note: The only plan of the prison graves shows where Keller's son lies.
  pearls:
    round: luggage
    to: countess
    spoken: false
    label: the Montebello pearls
    say: The Montebello pearls, three ropes of them, worth about as much as a small hotel.
    note: The Countess's pearls would buy a small hotel.
  bank_key:
    round: luggage
    to: steward
    spoken: false
    label: the bank key
    say: A key to the Colonel's bank box in the Free Port, which opens it for whoever brings it.
    note: A key opens the Colonel's bank box for whoever brings it.
  telegram:
    round: luggage
    to: wireless
    spoken: false
    label: the wireless message
    say: A wireless message says that the prison has been opened. Here are the names of two hundred people found alive.
    note: A message names two hundred prisoners found alive.
  passage:
    round: luggage
    to: salesman
    spoken: false
    label: the passage to New York
    say: A steamer ticket to New York, for two, sailing on Friday. Nobody knows you there.
    note: A ticket will take two people to New York.

  # What you carried
  dawn_order:
    round: weights
    to: everyone
    label: the Free Port's answer
    say: The Captain has asked what to expect at dawn. The Free Port replies that no search of luggage was ever planned.
    note: Nobody was ever going to search the luggage.
  hatch:
    round: weights
    to: everyone
    label: the trial of the hatch
    say: >-
      The Captain has tested the keel hatch. Its doors are canvas, and will not bear a child. The mail hook gives way
      at fifty kilos. So no body could have been left there, to fall when the bridge pulled the wire. Whenever the
      Colonel went, his killer was standing at the open hatch, and pushed.
    note: No body could be left on the hatch or its hook to fall later, so the killer was there when the Colonel went.
  silver:
    round: weights
    to: singer
    label: what Lazar carried
    say: >-
      I carried a chest of silver, with a dead family's initials. Grau gave it to me, and please don't ask why. I
      tipped it out of the promenade window on the midnight bell. Thirty kilos, and I have felt every one for years.
    note: On the midnight bell Lazar threw out thirty kilos of stolen silver, a present from the Colonel.
    breaks: singer_midnight
  registers:
    round: weights
    to: doctor
    label: what Keller carried
    say: >-
      I carried the prison's death registers. I signed every page, and never saw one body. I put them through my
      porthole on the midnight bell. Ten kilos. You would think it would be more.
    note: On the midnight bell Keller threw out ten kilos of false death registers that she had signed.
    breaks: doctor_midnight
  crate:
    round: weights
    to: rigger
    label: what Novak carried
    say: >-
      My crate was dynamite. Forty kilos. It was meant for Grau, back home, and I brought it on a hydrogen ship. I put
      it out of the keel hatch on the midnight bell. There was nobody there but me.
    note: On the midnight bell Novak pushed forty kilos of dynamite out of the keel hatch.
    breaks: rigger_midnight
  novel:
    round: weights
    to: poet
    label: what Petrovsky carried
    say: >-
      There is no book. There were twenty kilos of excellent paper, without a word on it. I sent it down the galley
      chute on the midnight bell. It is the only thing I have finished in years.
    note: On the midnight bell Petrovsky threw out his famous book, which was twenty kilos of blank paper.
    breaks: poet_midnight
  last_seen:
    round: weights
    to: singer
    label: the Colonel's habits
    say: >-
      I left the Colonel at half past nine. He kept looking at his watch. He once told me that the secret of a long
      life is to be seen in one place while you are in another.
    note: The Colonel was alive at half past nine and watching the time, and liked to be seen where he was not.
  ballast_book:
    round: weights
    to: [doctor, steward]
    spoken: false
    label: the ballast book
    say: >-
      The ballast book should be signed by two men for every drop. Eleven o'clock is signed by Novak alone. The needle
      shows what a thing weighs, but not what it is.
    note: Only Novak's word says that the hundred kilos dropped at eleven was ballast.
  dry_blood:
    round: weights
    to: rigger
    label: the crank
    say: I had hold of the hatch crank at midnight, never mind why. Look at my hands. Clean. Whatever was on it had dried.
    note: Novak says the blood on the crank was already dry at midnight.
  receipt:
    round: weights
    to: [poet, wireless]
    spoken: false
    label: the lighthouse's receipt
    say: A receipt for the mail, wirelessed from the lighthouse on Gull Rock. Your mail received, one parachute, two sacks, forty kilos, all correct. Good luck, Halcyon.
    note: The lighthouse received all the mail, which weighed forty kilos.
  anka:
    round: weights
    to: countess
    label: the Countess's secret
    say: >-
      I'm not the Countess, I'm her maid. She died on the road, and Grau knew. From half past nine to half past ten I
      was cleaning shoes with Mister Finch, and he never left my side.
    note: The Countess is really the maid, and was with Finch from half past nine to half past ten.
  tips:
    round: weights
    to: steward
    label: Finch's secret
    say: >-
      I sold the Colonel a copy of the weigh book. He kept it in his waistcoat. I confessed as much to the Countess,
      who was with me from half past nine to half past ten.
    note: Finch sold the Colonel the luggage weights, and was with the Countess from half past nine to half past ten.
  gunboat:
    round: weights
    to: wireless
    label: Dimitri's secret
    say: >-
      I gave our course to a rebel gunboat, to get Grau arrested. Whitlock caught me. He was in my wireless room from a
      quarter to ten until a quarter past.
    note: Dimitri betrayed the ship's course, and had Whitlock with her from a quarter to ten until a quarter past.
  cable:
    round: weights
    to: salesman
    label: Whitlock's secret
    say: >-
      I sold Grau his leg irons, and some tailoring. From a quarter to ten until a quarter past I was with Miss
      Dimitri, cabling home to burn the books.
    note: Whitlock supplied Grau's prisons, and was with Dimitri from a quarter to ten until a quarter past.

  # Landfall
  coat:
    round: landfall
    to: [singer, rigger, salesman]
    label: the Colonel's coat
    say: >-
      The Colonel's coat was still in his chair, and it took two to carry it to the scales. Under the fur it is all
      steel plates. It weighs twenty kilos, and it sits up by itself.
    note: The coat in which the Colonel was weighed is still aboard, weighs twenty kilos, and sits up by itself.
  saint:
    round: landfall
    to: singer
    label: a voice in the ceiling
    say: >-
      At the mail bell I was in the linen room, counting the money Grau had just paid me. Yes, my heart, paid. I sing
      so as not to hear myself count. There was a thump from the grating in the ceiling, and a man said something
      shocking to a saint.
    note: At ten Lazar was counting her pay from the Colonel, and heard a thump and a man's oath through the linen room ceiling.
  shape:
    round: landfall
    to: doctor
    label: a shape behind the glass
    say: >-
      I passed the Colonel's door at eleven, and saw the hat and the shoulders as plainly as I see you. Petrovsky was
      at the far end of the corridor. Of Novak there was no sign.
    note: At eleven Keller saw the Colonel's shape at his desk, and Petrovsky in the corridor, but not Novak.
  spoons:
    round: landfall
    to: rigger
    label: a noise from the galley
    say: >-
      At the mail bell I was crawling towards Grau's ceiling with a noose. I meant to use it. Then a crash, under me.
      Looked down the galley vent. Somebody on his knees among the spoons, eating out of the slop pail. Never saw the
      face. Hadn't the heart to go on.
    note: At ten Novak was on his way to strangle the Colonel, and through the galley vent saw somebody eating from the slop pail.
  song:
    round: landfall
    to: poet
    label: a song through the wall
    say: >-
      At the mail bell, the conscience of the nation was eating out of a slop pail. I have done it every night since
      prison, and never told a soul. Beyond the wall, a woman was singing something that has been banned for twenty
      years. I wept, and went on eating.
    note: At ten Petrovsky was secretly eating from a slop pail, and heard a woman singing a banned song beyond the wall.
  pipe:
    round: landfall
    to: doctor
    spoken: false
    label: the air pipe
    say: >-
      A page of the ship's handbook shows an air pipe, running from the keel hatch up to a grating in the linen room
      ceiling. Riggers are reminded that a voice at the hatch sounds as if it were just overhead, and are asked to
      mind their language.
    note: A voice heard overhead in the linen room might really have come from the keel hatch.
  tailoring:
    round: landfall
    to: [doctor, poet, countess]
    label: the Colonel's spare suit
    say: The Captain has laid out the Colonel's effects. For such a great bear of a man, he took a very ordinary size in trousers.
    note: The Colonel's clothes belong to a smaller man than he seemed.
