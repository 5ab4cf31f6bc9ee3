# What can be seen without spending a question. It is the same every night.
clues:
  counter_searched:
    when: search counter
    say: >-
      One long plank of cypress, worn pale by elbows. A manuscript lies open where he could reach it, under a
      bronze paperweight. Beside the telephone is a message in his writing. The silk cushion that belongs
      behind his back is on the floor.
    note: At the counter are a manuscript, a bronze paperweight, a telephone message and a fallen cushion.
  door_searched:
    when: search door
    say: >-
      Oak, low in the lintel, and so close in its frame that it would not pass a bus ticket. Hasegawa weighs
      a hundred kilos, and still it took him three tries, with Tachibana watching. You heard all three from
      across the lane. There is no corner where anyone could have hidden. Just inside, on a lectern, lies the
      members' ledger.
    note: >-
      Hasegawa, who weighs a hundred kilos, broke the door with Tachibana watching, nobody could have hidden
      inside, and the members' ledger lies beside it.
  stairwell_searched:
    when: search stairwell
    say: >-
      The stairs run from the bedrooms, past the bar, down to the street. At the bottom, Fujita watches you
      through the grille of the bookshop. Outside, the snow holds your own tracks, and one other set, going
      next door and coming back. No stranger has called tonight. Pushed behind the umbrellas is a pair of
      rubber boots, standing in a puddle.
    note: >-
      The stairwell has the shop grille and some hidden wet boots, and the only tracks outside, besides yours,
      go next door and back.
  coats_searched:
    when: search coat_rack
    say: >-
      Two coats. In Yamanaka's is a small parcel holding a woman's comb. In Tachibana's is a telegram. Her
      right sleeve has been slit to go over the plaster. That injury, at least, is no fiction. She broke the
      wrist on your doorstep last week, and you set it yourself. She cannot close the hand.
    note: >-
      Yamanaka's coat holds a comb, and Tachibana's a telegram, its sleeve slit for the broken wrist you set
      yourself, which cannot grip.
  kitchen_searched:
    when: search kitchen
    say: >-
      Hardly a room, only an alcove with no door. A sink, a rice bin, a brewer's calendar as big as a
      tablecloth. The light bulb has gone and has not been replaced. There is very little food, and a good
      deal of tofu. On a low shelf, something shifts in a bamboo cage. It is a sparrow.
    note: The kitchen is a poorly stocked alcove, open to the bar, with a sparrow in a cage.

  body_seen:
    when: examine body
    say: >-
      Seventy-four, and thin as a bookmark. His knuckles are badly swollen. There is a bruise on his forehead.
      The heater has kept him warm, so you cannot tell the hour. And under the red lantern every stain and
      every flush is the same colour. To read this body you need a white light. Any of the three might find
      you one, if you asked about it.
    note: >-
      The body has a bruised forehead, but red light hides what killed him, so ask any of the three about the
      body to get a better light.
  glass_seen:
    when: examine glass
    say: >-
      Empty, and set down squarely on its mat. There is a little grit in the bottom, and it smells bitter.
      That could be medicine, or it could be something else. By this light you cannot even say what colour it
      is.
    note: His glass holds a bitter grit, which cannot be judged by the red light.
  bottle_seen:
    when: examine bottle
    say: >-
      Sweet potato shochu, with his name on a wooden tag. He poured you a nightcap from it at eleven, then
      saw you out and shot the bolt behind you. You feel perfectly well. So if anything is in it now, it went
      in after the door was shut.
    note: You drank from his bottle unharmed at eleven, so any poison went in after he bolted the door.
  bolt_seen:
    when: examine bolt
    say: >-
      Black iron, still shot, with a piece of the door frame hanging from it. It has to be lifted, turned and
      shoved. No thread or magnet ever moved this. It was closed by a hand inside the room. Either that hand
      was his own, or there is another way out. The people who have known this room longest could say.
    note: >-
      The bolt can only be worked by hand from inside, so either Yamanaka closed it himself or the room has
      another way out.
  window_seen:
    when: examine window
    say: >-
      A wide sliding window of frosted panes, with a brass screw at each corner. A label from the insurers
      says that it is permanently fixed. Yet the groove it would slide in has been rubbed with candle wax.
      You will not force it on a guess. Tachibana has been drinking here since before the label, and might enjoy being asked.
    note: The window looks screwed shut, yet its groove is waxed, and Tachibana has known the room long enough to say why.
  heater_seen:
    when: examine heater
    say: >-
      An old paraffin heater, with the wick turned high and the tank burned dry. A notice on the side says to
      air the room every hour. Fumes from a heater like this can kill everything that breathes in a closed
      room, beginning with the smallest.
    note: The heater burned dry in the closed room, and deadly fumes would have killed the smallest creature there first.
  lantern_seen:
    when: examine lantern
    say: >-
      Red paper on bamboo ribs, patched with pages from old magazines. It is the only light the bar has ever
      had. The founder held that writers look better by it, and that nobody can read a bill.
    note: The red lantern is the only light in the bar, and it hides all colour.
  manuscript_seen:
    when: examine manuscript
    say: >-
      Tachibana's first novel in nine years, open at chapter nine. Yamanaka was feared for his comments, yet
      there is not one mark in the margins, and no pencil anywhere. Clipped to the front are his notes on the
      early chapters, neatly typed, with Fujita's initials. How did they get from him to her?
    note: >-
      Tachibana's manuscript lies open at chapter nine without a pencil mark, yet Fujita somehow types up
      Yamanaka's notes on it.
  paperweight_seen:
    when: examine paperweight
    say: >-
      A bronze heron on a square base, the emblem of his firm. It sits in one hand and is much heavier than it
      looks. There are dark places among the feathers. In this light they might be anything.
    note: The paperweight is a heavy bronze heron on a square base, which one hand could swing.
  cushion_seen:
    when: examine cushion
    say: >-
      Old silk, thickly stuffed. He brought it from home and let nobody else sit on it. It may have slipped
      down as he died, or it may have been dropped. The red light shows you nothing but the pattern.
    note: His thick silk cushion lay on the floor, and the red light shows nothing on it.
  message_seen:
    when: examine message
    say: >-
      A few words, so shaky that they must have taken him minutes. Quarter past eleven. Children's ward rang.
      Yuki, aged six, will not sleep, wants her mother. Gave them the number of the bookshop. Say nothing.
      But Fujita is supposed to have no family, and she says she spoke to nobody.
    note: >-
      Yamanaka noted that a children's ward wanted Yuki's mother, that he gave the bookshop's number, and that he
      would say nothing, yet Fujita claims she spoke to nobody.
  ledger_seen:
    when: examine ledger
    finds: letters
    say: >-
      Every member signs in and out. Fujita went down to the shop at ten. The last to leave was you, at
      eleven. Yamanaka always added a line beside his name, and tonight's wanders badly. Told the three of
      them. Three letters, to go in the morning. Then I shall sleep.
    note: >-
      In the ledger Yamanaka wrote that he had told all three suspects about three letters, to be sent in the
      morning.
  boots_seen:
    when: examine boots
    say: >-
      Enormous, and wet through, with snow still packed in the heels. They smell of warm soybeans. Only one
      person in this building could fill them, and he says he has been in bed since eleven.
    note: The huge wet boots smell of soybeans and were out in tonight's snow, though Hasegawa claims he was asleep.
  grille_seen:
    when: examine grille
    say: >-
      The only way from the shop to the stairs or the street. The bookseller lends Fujita his back office on
      deadline nights, and shuts her in with his rarities. At ten he chained the grille, pasted a paper seal
      across the chain, and went home. You watched him do it. The seal is whole. Whatever else she did
      tonight, she never came through here.
    note: >-
      The grille, the bookshop's only way to the stairs or street, has been chained since ten with Fujita
      inside, and its seal is unbroken.
  telegram_seen:
    when: examine telegram
    say: >-
      From a radio station. Snow or no snow, Auntie Owl goes on tonight, will ring the spare room. You know
      Auntie Owl. She advises the lovelorn in a country accent, and nobody has seen her face. You listened
      tonight. She took live calls from half past twelve to half past one, without a break. What is this
      doing in the coat of a woman who was asleep?
    note: >-
      A telegram in Tachibana's coat is for Auntie Owl, whom you heard live on the radio from half past twelve
      to half past one.
  comb_seen:
    when: examine comb
    say: >-
      Boxwood, beautifully cut, in new wrapping. A comb was once how a man asked a woman to marry him. There is
      no name on the card, only four unsteady words. Too late, I expect.
    note: Yamanaka carried a boxwood comb, an old way of proposing marriage, with no name on the card.
  sparrow_seen:
    when: examine sparrow
    say: >-
      A Java sparrow, grey, with white cheeks. The members call him Deadline, because everybody ignores him. He
      has spent the whole night four steps from the heater, breathing the same air as the dead man. He hops
      to the bars and demands breakfast.
    note: The sparrow breathed the same air as Yamanaka all night and is perfectly well.
  letters_sought:
    when: examine letters
    say: >-
      The letters are not in his pockets, nor anywhere on the counter. He had a place of his own for such
      things, known to all three of them.
    note: The three letters are not on Yamanaka, but any of the three suspects knows where he kept them.
