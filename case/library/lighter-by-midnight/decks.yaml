clues:
  # The keel walk
  crank:
    to: keel
    label: the hatch crank
    say: The hatch crank is a bronze handle that lifts off its spindle. It has blood and grey hair on it. With such a lever, anybody could have done it.
    note: The Colonel was struck with the hatch crank, which needed no great strength.
  hood:
    to: keel
    needs: [lamp, dawn_order]
    label: the lamp's hood
    say: >-
      Behind the locker is a spare mail lamp, rigged like tonight's. It sits at the bottom of a deep tin hood, to hide
      it from gunboats. As it falls, its light can be seen only from straight above.
    note: The mail lamp was hooded, and could be seen only from straight above.
    breaks: doctor_evening
  lamp:
    to: keel
    needs: log
    label: the lamp locker
    say: The lamp locker shows that the mail always goes down under a red lamp. Tonight the red glass was cracked, and a green one was fitted, out of sight of any passenger.
    note: Tonight, for the first time, the mail lamp was green.
  scrape:
    to: keel
    label: marks on the keel walk
    say: Marks on the keel walk show that something with corners was dragged from the baggage room to the hatch. The scrape runs through a splash of blood, and has not smeared it.
    note: A heavy box was dragged from the baggage room to the hatch, over blood that did not smear.
  notice:
    to: keel
    label: the notice on the ladder
    say: A notice on the keel ladder says, Danger, hydrogen. One spark may destroy the ship. No matches, nailed boots or steel of any kind below this point.
    note: Nobody may wear steel on the keel walk, for fear of sparks.
  packet:
    to: keel
    needs: crank
    label: a packet under the walkway
    say: >-
      A packet under the walkway is stamped, and addressed in the Colonel's writing to himself, in the Free Port. It
      holds a copy of his files, on film. He must have meant to get them past the customs, but it never reached the
      sack.
    note: The Colonel dropped a stamped packet of his files by the hatch before he could post it.
  tanks:
    to: keel
    needs: log
    label: the ballast bags
    say: The ballast water hangs in bags of a hundred kilos, which empty all at once or not at all. Two are empty. Both are still dripping.
    note: Two ballast bags, of a hundred kilos each, really were emptied tonight.
  hammock:
    to: keel
    label: Novak's hammock
    say: Pinned above Novak's hammock is a newspaper picture of the Colonel, worn through by a thumbnail. The blanket has not been slept in.
    note: Novak kept a defaced picture of the Colonel, and had not been to bed.

  # The passenger deck
  fork:
    to: saloon
    label: a fish fork
    say: A solid silver fish fork is lodged in the frame of a promenade window. The sill is freshly gouged. Caught on the latch is a blue sequin.
    note: Something heavy went over a promenade sill, leaving a silver fork and a blue sequin.
  windows:
    to: saloon
    needs: [fork, dawn_order]
    label: the view from the promenade
    say: >-
      The Captain's boy has tried to watch the mail drop from the promenade windows on every crossing, and has never
      seen a thing. Lean out, and you find why. The belly of the ship is in the way.
    note: Nothing dropped from the keel hatch can be seen from the promenade.
    breaks: doctor_evening
  chute:
    to: saloon
    label: the galley chute
    say: The galley chute is too narrow for a man. Stuck inside is a title page, The Long Winter, and several more pages with nothing on them.
    note: Blank pages of Petrovsky's book are stuck in the galley chute.
  boy:
    to: saloon
    label: the Captain's boy
    say: The Captain's boy sat outside Doctor Keller's door from twenty to twelve, with earache, and she never came out. He did hear her open the porthole, which is the size of a plate.
    note: Keller was certainly in her cabin at midnight, but she opened its small porthole.
  paper:
    to: saloon
    needs: friend
    label: the writing desk
    say: The pad on the writing desk is dented with the same message, in capitals, four times over. In one corner somebody has done a sum, and torn off all but the answer. One hundred.
    note: Somebody wrote the same note four times, and did a sum that came to a hundred.
  fern:
    to: saloon
    label: the potted fern
    say: The potted fern has a steak knife buried in it, quite clean. Somebody else has poured in a glass of milk, and the fern is dying.
    note: A clean knife and some drugged milk were both abandoned in the fern.
  tray:
    to: saloon
    label: the breakfast orders
    say: The breakfast orders are on a tray. Petrovsky, extra bread. Keller, black coffee. Lazar, hot water with honey and lemon, and not before noon.
    note: Lazar takes honey and lemon, and never rises before noon.

  # The baggage room
  trunks:
    to: baggage
    label: the racks
    say: There are four gaps in the luggage racks, and four sets of straps, neatly unbuckled. Nobody has reported a theft.
    note: Four pieces of luggage are missing, and nobody has complained.
  weigh_book:
    to: baggage
    needs: [trunks, dawn_order]
    label: the weigh book
    say: The weigh book shows what stood in the gaps. Novak, tools, forty kilos. Lazar, costumes, thirty. Petrovsky, manuscript, twenty. Keller, medical books, ten.
    note: The missing luggage weighed forty kilos for Novak, thirty for Lazar, twenty for Petrovsky and ten for Keller.
  sawdust:
    to: baggage
    label: greasy sawdust
    say: Greasy sawdust lies where a crate of tools stood, with a scrap of waxed paper from a quarry. Sniffing it gives you a headache.
    note: A crate marked as tools held quarry explosive.
  morphine:
    to: baggage
    label: the doctor's bag
    say: Everything in Doctor Keller's bag is old and very clean. Two ampoules of morphine are empty, and no patient is written down for them.
    note: Keller has used morphine that she has not accounted for.
  waybill:
    to: baggage
    needs: trunks
    label: the mail rack
    say: The mail was hung over the hatch after supper, to be let go from the bridge with nobody by. The chalk on the rack says two sacks, forty kilos in all.
    note: The mail weighed forty kilos, and was dropped from the bridge with no crew at the hatch.
  gate_pass:
    to: baggage
    label: a pass for the prison
    say: A pass for the prison has slipped down behind the racks. Admit the bearer on Fridays, to sign. The photograph is of Doctor Keller, with dark hair.
    note: Keller went to Grau's prison every Friday to sign something.
  photograph:
    to: baggage
    label: a photograph of the Colonel
    say: A photograph of the Colonel, taken at a spa last summer, and stamped Forbidden. Without his coat he is a narrow, stooping man, like a clerk.
    note: Without his coat the Colonel was a much slighter man.

  # The Colonel's cabin
  chair:
    to: cabin
    label: the Colonel's chair
    say: The Colonel's coat is sitting at the desk, buttoned, with the hat resting on the collar. The lamp has been moved to throw its shadow on the door.
    note: The Colonel's empty coat and hat were arranged to throw his shadow on the door.
  lining:
    to: cabin
    needs: chair
    label: the coat's lining
    say: The lining of the Colonel's coat rings when you rap it. The label says Toledo, Ohio, proof against pistols, twenty kilos.
    note: The Colonel's coat is armoured, and weighs twenty kilos.
  diary:
    to: cabin
    label: the Colonel's diary
    say: The Colonel's diary has two entries left. Monday, Swallow, as usual. Tonight, frighten everybody, then post. The last word is underlined.
    note: The Colonel meant to post something tonight, and to see Swallow on Monday as usual.
  carbon:
    to: cabin
    label: a sheet of carbon paper
    say: >-
      A sheet of carbon paper, held to the lamp, shows a list of everybody's luggage, with its weight and what it
      really holds. His own weight is at the top. The list itself is not here. He must have had it on him.
    note: The Colonel carried a list of everyone's secret luggage and its weight, which his killer could have taken.
  pills:
    to: cabin
    label: the Colonel's pills
    say: The Colonel's pills are laid out in saucers, one for each hour, for he was a punctual man. Nine o'clock's saucer is empty. Eleven's is full.
    note: The Colonel took his nine o'clock pill, but not the one for eleven.
  mondays:
    to: cabin
    needs: diary
    label: a gramophone record
    say: A gramophone record, worn almost smooth. The label is signed, For my Colonel, every Monday, since I must. Nadia.
    note: Lazar met the Colonel every Monday, unwillingly.
  terms:
    to: cabin
    label: the Colonel's speech
    say: The Colonel has written a speech for the reporters at the mooring mast. He offers the Free Port the truth about every soul on this ship, in return for a villa.
    note: The Colonel meant to denounce everybody aboard on landing.
