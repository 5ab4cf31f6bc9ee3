# What can be seen without spending a question. It is the same every night.
clues:
  counter_searched:
    when: search counter
    say: >-
      Tachibana's novel lies under a bronze paperweight. He has no pencil, yet Fujita types his notes. From what?
      His silk cushion lies by the chair, across an electric flex. By the telephone is his shaky message. Children's
      ward rang. Yuki, aged six, wants her mother. Gave them the bookshop's number. Say nothing. But Fujita is
      supposed to have no family.
    note: >-
      The counter has a paperweight, a cushion, a flex to the chair, a manuscript whose notes Fujita somehow types,
      and a telephone message sending a children's ward to her.
  door_searched:
    when: search door
    say: >-
      Oak, and too close in its frame to pass a bus ticket. The bolt is still shot, and works only from inside.
      There is no corner to hide in. On a lectern lies the members' ledger. You were the last to sign out,
      at eleven. Under your name, Yamanaka's writing wanders badly. Told the three of them. Three letters,
      to go in the morning. Then I shall sleep.
    note: >-
      The door bolts only from inside, and in the ledger beside it Yamanaka wrote that he had told all three
      suspects about three letters.
    finds: letters
  stairwell_searched:
    when: search stairwell
    say: >-
      Fujita watches you through the bookshop grille. Its paper seal is whole. Behind her, directly under the
      kitchen, hangs a huge brewer's calendar. Outside, the snow holds your tracks and one other set, going next
      door and back. No stranger has called. Mrs Oda is making tofu there, and will answer if you call. Behind the
      umbrellas, in a puddle, stands an enormous pair of rubber boots.
    note: >-
      Fujita's grille is sealed, with a brewer's calendar behind it, huge wet boots are hidden in the stairwell, and
      tracks go only to Mrs Oda's tofu shop and back.
    finds: tofu_maker
  coats_searched:
    when: search coat_rack
    say: >-
      Yamanaka's coat holds a woman's comb, gift wrapped. Tachibana's holds throat sweets and a telegram.
      Snow or no snow, Auntie Owl goes on tonight. You know Auntie Owl, the radio's faceless agony aunt. You
      heard her tonight, live, from half past twelve to half past one. What is she to Tachibana?
    note: >-
      Yamanaka's coat holds a comb, and Tachibana's holds throat sweets and a telegram about Auntie Owl, live
      on the radio from half past twelve to half past one.
    time: "00:30 to 01:30"
    backs: novelist_admits
  kitchen_searched:
    when: search kitchen
    say: >-
      An alcove with no door, and a dead bulb. You bump a huge brewer's calendar, and the wall behind it sounds
      hollow. In a bamboo cage a sparrow wakes, perfectly well after a night beside the heater. Something with a
      rubber handle is poking out of the rice bin.
    note: >-
      The kitchen has a hollow wall behind a calendar, something buried in the rice bin, and a caged sparrow
      that breathed the heater's air all night unharmed.
  body_seen:
    when: examine body
    say: >-
      Seventy-four, thin as a bookmark, with knuckles too swollen to hold a pencil. He had that bruised forehead
      when you left him. He leans towards the arm of his chair, as if talking to it. Beside him are his bottle and
      glass. Until it ran dry the heater kept him warm, so you cannot tell the hour. Under this lantern every stain
      looks alike. A kitchen might have a torch.
    note: >-
      The body leans towards the arm of its chair, is too warm to tell the hour, and needs a white light to show
      what killed him.
    too_late:
      after: torch
      say: >-
        Seventy-four, and thin as a bookmark, with only a handkerchief in his pockets. His knuckles are badly
        swollen, and there is a bruise on his forehead. Until it ran dry the heater kept him warm, so you cannot
        tell the hour. The finer signs take a torch with good batteries in it.
      note: >-
        The body has swollen knuckles and a bruised forehead, and the heater has kept it too warm to tell
        the hour of death.
  glass_seen:
    when: examine glass
    say: >-
      Empty, and set down squarely on its mat. There is a little grit in the bottom, and it smells bitter.
      That could be medicine, or it could be something else. By this light you cannot even say what colour
      it is.
    note: His glass holds a bitter grit, which cannot be judged by the red light.
    too_late:
      after: bottle_lit
      say: Empty, and set down squarely on its mat. There is a little grit in the bottom, and it smells bitter.
      note: His glass is empty, except for a little bitter grit.
  bottle_seen:
    when: examine bottle
    say: >-
      Sweet potato shochu, with his name on a wooden tag. He had you pour yourself a nightcap from it at eleven,
      then saw you out and shot the bolt behind you. You feel perfectly well.
    note: You drank from his bottle unharmed at eleven, just before he bolted the door.
    time: "23:00"
    where: {victim: the bar}
  bolt_seen:
    when: examine bolt
    say: >-
      Black iron, still shot, with a piece of the door frame hanging from it. It has to be lifted and shoved,
      and no thread or magnet ever moved it. A long wooden handle has been added. You have often seen Yamanaka
      work it with his forearm, to spare his bad hands. It can be done only from inside.
    note: The bolt works only from inside, by a long handle that Yamanaka pushed with his forearm.
  window_seen:
    when: examine window
    say: >-
      Frosted panes, a brass screw at each corner, and an insurers' label that says permanently fixed. You push, and
      it holds, though it rattles at every gust. The paint around the screws has never been scratched by a
      screwdriver. The groove has been rubbed with candle wax.
    note: >-
      The window is labelled permanently fixed, yet it rattles, its groove is waxed, and no screwdriver has marked
      the paint around its screws.
    too_late:
      after: owner_window
      say: >-
        The insurers' label calls the window permanently fixed. You set your hands under the frame, as Hasegawa
        showed you, and lift.
      note: A label from the insurers calls the window permanently fixed, but its screws are only heads.
    finds: screws
  screws_seen:
    when: examine screws
    say: >-
      You try a screw with your thumbnail, and it comes away in your hand. It is only a head, sawn off short, with
      old glue on its back. The wood beneath has never had a hole in it. Still the window will not slide for you.
      Somebody in this house has the knack.
    note: The window's screws are only heads, glued on, though it still will not slide for you.
  heater_seen:
    when: examine heater
    say: >-
      An old paraffin heater, with the wick turned high and the tank burned dry. A notice on the side says
      to air the room every hour. Fumes from a heater like this can kill everything that breathes in a closed
      room, beginning with the smallest.
    note: >-
      The heater burned dry in the closed room, and is a kind whose fumes kill the smallest creatures first.
  lantern_seen:
    when: examine lantern
    say: >-
      Red paper on bamboo ribs, patched with pages from old magazines. Nothing is written on it, or hidden in it.
      You peel back a corner, and find that the bulb is red too. The founder held that writers look better by it,
      and that nobody can read a bill.
    note: The lantern is the only light in the bar, and even its bulb is red, so it hides all colour.
  chair_seen:
    when: examine chair
    say: >-
      Cracked leather, and nobody else has sat in it for thirty years. A flex runs into it from the wall, though it
      has no lamp. The broad right arm is pricked with a ring of tiny holes, like the mouthpiece of a telephone. It
      has a seam, and a catch that you cannot find. Whoever types his notes, or dusts his chair, must know what he
      did here all night without a pencil.
    note: >-
      A flex runs into Yamanaka's chair, whose arm has holes like a mouthpiece and a hidden catch that his typist or
      his barman may know.
    too_late:
      after: recorder
      say: >-
        Cracked leather, with arms as broad as a shelf. The right one is rubbed pale, and lifts like a lid. Inside
        is the tape recorder, geared so slow that one tape lasts all night. Tonight's is still in it.
      note: The right arm of Yamanaka's chair holds the recorder, with tonight's tape in it.
  top_floor_seen:
    when: examine top_floor
    say: >-
      Two small rooms on a bare landing. Hasegawa's has a futon, an alarm clock muffled in a sock, and a bucket
      under the leak. The spare room, where Tachibana is staying, has a telephone and a saucer of throat sweets.
      Either of them could have slipped out without passing the other's door. On the landing, directly over the
      kitchen, hangs a huge brewer's calendar.
    note: >-
      On the top floor Hasegawa has a muffled alarm clock and Tachibana a telephone, either could have left
      unnoticed, and a brewer's calendar hangs directly over the kitchen.
  plaster_seen:
    when: examine plaster
    say: >-
      Your own work, from the knuckles to the elbow, and nobody has tampered with it. You saw the break yourself.
      Her right hand could not hold a teacup. Her left, with which she is pushing you away, is in excellent
      order.
    note: Tachibana's plaster is intact and her right hand cannot grip, but her left is strong.
  manuscript_seen:
    when: examine manuscript
    say: >-
      Tachibana's first novel in nine years, open at chapter nine. Yamanaka was feared for his comments, yet there
      is not one mark in the margins, and no pencil anywhere. Clipped to the front are his notes on the early
      chapters, typed by Fujita. One runs, this is slack, no, wait, make that flabby. Who ever wrote such a sentence
      down? She must know how it reached her.
    note: >-
      Tachibana's manuscript lies open at chapter nine without a pencil mark, yet Fujita somehow types up
      Yamanaka's notes on it.
    too_late:
      after: recorder
      say: >-
        Tachibana's first novel in nine years, open at chapter nine. There is not one mark in the margins.
        Clipped to the front are the notes he dictated on the early chapters, neatly typed, with Fujita's
        initials.
      note: >-
        Tachibana's manuscript lies open at chapter nine, unmarked, with Yamanaka's notes on the early chapters
        typed over Fujita's initials.
  paperweight_seen:
    when: examine paperweight
    say: >-
      A bronze heron on a square base, the emblem of his firm. It sits in one hand and is much heavier than
      it looks. There are dark places among the feathers. In this light they might be anything.
    note: The paperweight is a heavy bronze heron on a square base, which one hand could swing.
    too_late:
      after: paperweight_lit
      say: >-
        A bronze heron on a square base, the emblem of his firm. It sits in one hand and is much heavier than
        it looks. There are dark places among the feathers.
  cushion_seen:
    when: examine cushion
    say: >-
      Old silk, thickly stuffed. He brought it from home and let nobody else sit on it. It may have slipped
      down as he died, or it may have been dropped. The red light shows you nothing but the pattern.
    note: His thick silk cushion lay on the floor, and the red light shows nothing on it.
    too_late:
      after: cushion_lit
      say: >-
        Old silk, thickly stuffed. He brought it from home and let nobody else sit on it. You pick it up from
        the floor.
      note: Yamanaka brought his thick silk cushion from home, and let nobody else sit on it.
  message_seen:
    when: examine message
    say: >-
      A few words, so shaky that they must have taken him minutes. Quarter past eleven. Children's ward rang. Yuki,
      aged six, will not sleep, wants her mother. Gave them the number of the bookshop. Say nothing. But Fujita is
      supposed to have no family.
    note: >-
      Yamanaka's message says that at quarter past eleven he sent a children's ward to the bookshop telephone to
      find Yuki's mother.
    too_late:
      after: editor_admits
      say: >-
        A few words, so shaky that they must have taken him minutes. Quarter past eleven. Children's ward rang.
        Yuki, aged six, will not sleep, wants her mother. Gave them the number of the bookshop. Say nothing.
      note: >-
        Yamanaka noted that a children's ward wanted Yuki's mother, that he gave the bookshop's number, and that he
        would say nothing.
    time: "23:15"
    where: {victim: the bar}
  telephone_seen:
    when: examine telephone
    say: >-
      Black, heavy, and still working in spite of the snow. The message beside it is from a children's ward,
      but does not say which hospital, and Tokyo has hundreds. You cannot ring back until the child's mother
      tells you.
    note: >-
      The telephone works, but the message beside it does not say which hospital rang, and only the child's
      mother could tell you.
    too_late:
      after: editor_admits
      say: >-
        Black, heavy, and still working in spite of the snow. Surugadai Hospital is in the directory that
        hangs beside it.
      note: The bar's telephone is still working in spite of the snow.
  ledger_seen:
    when: examine ledger
    finds: letters
    say: >-
      Every member signs in and out. Fujita went down to the shop at ten. The last to leave was you, at eleven.
      Yamanaka always added a line beside his name, and tonight's wanders badly. Told the three of them. Three
      letters, to go in the morning. Then I shall sleep.
    note: >-
      In the ledger Yamanaka wrote that he had told all three suspects about three letters, to be sent in
      the morning.
  boots_seen:
    when: examine boots
    say: >-
      Enormous, and wet through, with snow still packed in the heels. They match the tracks that go next door,
      and they smell of warm soybeans. Only one person in this building could fill them, and he is supposed
      to have been in bed.
    note: The huge wet boots smell of soybeans, made the tracks next door, and would fit only Hasegawa.
    too_late:
      after: owner_admits
      say: >-
        Enormous, and wet through, with snow still packed in the heels. They match the tracks that go next
        door, and they smell of warm soybeans.
      note: The huge wet boots smell of soybeans and made the tracks next door.
  grille_seen:
    when: examine grille
    say: >-
      The only way from the shop to the stairs or the street. The bookseller lends Fujita his back office on
      deadline nights, and shuts her in with his rarities. At ten he chained the grille, pasted a paper seal across
      the chain, and went home. You watched him do it. The seal is whole. Whatever else she did tonight, she never
      came through here.
    note: >-
      The grille, the bookshop's only way to the stairs or street, has been chained since ten with Fujita inside,
      and its seal is unbroken.
    time: "22:00"
    where: {editor: the bookshop}
  telegram_seen:
    when: examine telegram
    say: >-
      From a radio station. Snow or no snow, Auntie Owl goes on tonight. You know Auntie Owl. She advises
      the lovelorn in a country accent, and nobody has seen her face. You listened tonight. She took live
      calls from half past twelve to half past one, without a break. Is Tachibana her friend, her landlady,
      her scriptwriter?
    note: >-
      Tachibana's coat holds an unexplained telegram about Auntie Owl, whom you heard live on the radio from
      half past twelve to half past one.
    too_late:
      after: novelist_admits
      say: >-
        From a radio station. Snow or no snow, Auntie Owl goes on tonight. And so she did. You listened yourself,
        in your dressing gown. She took live calls from half past twelve to half past one, without a break.
      note: >-
        The telegram confirms tonight's broadcast by Auntie Owl, which you heard live from half past twelve
        to half past one.
    time: "00:30 to 01:30"
    backs: novelist_admits
  comb_seen:
    when: examine comb
    say: >-
      Boxwood, beautifully cut, in new wrapping. A comb was once how a man asked a woman to marry him. There
      is no name on the card, only four unsteady words. Too late, I expect.
    note: Yamanaka carried a boxwood comb, an old way of proposing marriage, with no name on the card.
  sparrow_seen:
    when: examine sparrow
    say: >-
      A Java sparrow, grey, with white cheeks. The members call him Deadline, because everybody ignores him.
      He has spent the whole night four steps from the heater, breathing the same air as the dead man. He
      hops to the bars and demands breakfast.
    note: The sparrow breathed the same air as Yamanaka all night and is perfectly well.
  cage_seen:
    when: [examine cage, examine drawer]
    say: >-
      Split bamboo, on a lacquer base as deep as a dictionary. It is Hakone work, from the town that makes
      puzzle boxes. If it has a trick, you cannot find it. The sparrow watches you try, and so does its keeper.
    note: The sparrow's cage stands on a deep lacquer base, made like a puzzle box, which you cannot open.
    too_late:
      after: drawer
      say: >-
        Split bamboo, on a lacquer base made like a puzzle box. You press one foot, and a shallow drawer slides
        out. The sparrow rides it out with dignity.
      note: The sparrow's cage stands on a lacquer base, made like a puzzle box.
  calendar_seen:
    when: examine calendar
    say: >-
      A brewer's beauty holds up a glass to a year that ended eleven years ago. She is fixed to a hollow wooden
      panel, waist high, about the size of two beer crates. It will not be pushed or prised. A thin draught comes
      round the edge. It smells of machine oil, and of old books.
    note: >-
      The kitchen calendar covers a hollow panel the size of two crates, with a draught that smells of machine oil
      and old books.
    too_late:
      after: hoist
      say: >-
        You pull the nail that holds the calendar, and a hatch swings out. Behind it is a wooden box with its own
        small bulb and three buttons. Bookshop, kitchen, top floor. It can be worked from inside with one finger. A
        plate says sixty kilos at most. The floor of the hoist would bear a closer look.
      note: >-
        The hoist behind the calendar links bookshop, kitchen and top floor, works with one finger, and carries
        sixty kilos at most.
  letters_sought:
    when: examine letters
    say: >-
      The letters are not in his pockets, nor anywhere on the counter. He had a place of his own for such
      things. There can be no hiding place in this room that Hasegawa has not dusted.
    note: The three letters are not on Yamanaka, but hidden somewhere in the room that Hasegawa keeps.
    too_late:
      after: letters_read
      say: >-
        He had a place of his own for the three letters, the drawer under the sparrow's cage. Addressing them
        must have cost those hands a week. Only two have come through the night unharmed.
      note: Yamanaka had a place of his own for the three letters.
