clues:
  # Round one. Motives, and what each has on the others.

  body:
    round: living
    to: everyone
    label: the scene in the tower
    say: >-
      He was struck once, from behind, with the iron box in which he kept the prize. It is still locked. A long
      curtain hangs behind his chair. Nothing has been stolen, and any of you could have lifted the box. He died
      looking as though he had just won an argument.
    note: >-
      Vandeleur was struck once from behind with his locked prize box, which anyone could lift, and a long curtain
      hangs behind his chair.

  diary:
    round: living
    to: everyone
    label: the Professor's diary
    say: >-
      His diary lies open at tomorrow. It says, Foreclose on Kinnaird. Have Orsolini arrested for fraud. Sue Tedesco
      for libel. Write to the bishop about Pumphrey and the roof fund. Dismiss Gallagher. Call in Huxtable's four
      thousand pounds. And then, underlined, Lunch.
    note: >-
      Tomorrow Vandeleur meant to foreclose on Kinnaird, have Orsolini arrested, sue Tedesco, write to Pumphrey's
      bishop, dismiss Gallagher and call in Huxtable's debt.

  kinnaird_saw:
    round: living
    to: kinnaird
    label: what Kinnaird overheard
    say: >-
      One does not eavesdrop. One was resting against the tower door. At four o'clock a woman upstairs shouted, I'll
      swing for you, Ambrose, in what I am told is the accent of Wigan. The only person who came down was Madame
      Orsolini.
    note: >-
      At four Kinnaird heard a woman with a Wigan accent threaten Vandeleur by his first name, and only Orsolini came
      down.

  orsolini_saw:
    round: living
    to: orsolini
    label: what Orsolini read
    say: >-
      At lunchtime the spirits led me into Mr Tedesco's bedroom. There was a page in his typewriter. It said,
      Professor Vandeleur died suddenly last night. At lunchtime, my darlings! Even I do not get the news so early.
    note: >-
      At lunchtime Orsolini saw a page in Tedesco's typewriter that already reported Vandeleur's sudden death.

  tedesco_saw:
    round: living
    to: tedesco
    label: what Tedesco overheard
    say: >-
      Five o'clock, I'm tying my shoe by the tower stairs. Down comes Lady Kinnaird, with dust on one knee and murder
      in her eye. Upstairs, he's laughing. She turns around and says, quote, You will not live to repeat that.
      Unquote.
    note: >-
      At five Tedesco saw Kinnaird leave the tower with a dusty knee, telling Vandeleur that he would not live to
      repeat something.

  pumphrey_saw:
    round: living
    to: pumphrey
    label: what troubles Pumphrey
    say: >-
      I am sure it is nothing. But this morning Lady Kinnaird asked me to keep Saturday free, for a short service
      concerning the Professor. With lilies. And at seven the Captain went up the tower with a revolver. No doubt he
      was just showing it the view.
    note: >-
      Pumphrey says Kinnaird booked a service concerning Vandeleur this morning, and Huxtable took a revolver up the
      tower at seven.

  gallagher_saw:
    round: living
    to: gallagher
    label: what Gallagher noticed
    say: >-
      At six I saw the Canon on his knees at the tower door, and I never knew a prayer that needed a bit of bent wire.
      And Madame told me how the Professor likes his egg. Three minutes, and the top off. Now which spirit told her
      that?
    note: >-
      Gallagher saw Pumphrey working at the tower lock at six, and says Orsolini knew how Vandeleur liked his egg.

  huxtable_saw:
    round: living
    to: huxtable
    label: what Huxtable observed
    say: >-
      Trained eye. Misses nothing. Saw the cook take a paper from the ferryman, point at the Professor, and shake
      hands. Then at breakfast, that reporter asked the Professor for his next of kin. And which he preferred, beloved
      or respected.
    note: >-
      Huxtable saw Gallagher strike a bargain with the ferryman about Vandeleur, and heard Tedesco ask Vandeleur for
      his next of kin.

  # Round two. The accounts, before anything that tests them.

  cylinder:
    round: stories
    to: everyone
    label: the wax cylinder
    say: >-
      The Professor's voice crackles out of the horn. One minute to midnight. Five of my watchers are at their posts.
      The sixth is behind my curtain, and has been there since I came up. You ran straight here, didn't you? You never
      went near your room. Do come out. I shall not even trouble to turn round. And there the wax ends.
    note: >-
      Vandeleur's last recording shows that the killer hid behind his curtain for the whole vigil, and never went to
      their own room.

  posts:
    round: stories
    to: everyone
    label: the list of posts
    say: >-
      Six rooms, shut for fifty years, and he had the only keys. Nobody knew their post until eleven. Kinnaird, the
      ballroom mirror. Orsolini, the nursery. Tedesco, the dungeon well. Pumphrey, the tomb in the chapel. Gallagher,
      the long gallery. Huxtable, the portrait in the library. Each had one candle. The Professor had a good bright
      lamp.
    note: >-
      At eleven Vandeleur handed out keys to six long-shut rooms: Kinnaird the ballroom, Orsolini the nursery, Tedesco
      the dungeon, Pumphrey the chapel, Gallagher the gallery, Huxtable the library.

  kinnaird_story:
    round: stories
    to: kinnaird
    label: Kinnaird's ghost story
    versions:
      headless_men:
        in: [B, C, D, E, F]
        say: >-
          I watched the ballroom mirror, as instructed. When the moon came round, there were three men in it. All in
          white, and not a head among them. They were dancing a reel, and kicking their legs a good deal higher than
          is usual. One had not been introduced.
        note: >-
          Kinnaird says the ballroom mirror showed three headless men in white, dancing and kicking their legs.
      veiled_brides:
        in: A
        lie: true
        say: >-
          I watched the ballroom mirror, as instructed. When the moon came round, there were five brides in it. All in
          white, veiled to the floor, and not an arm or a leg among them. They swayed in a row, waiting to be asked.
          One knows the feeling.
        note: >-
          Kinnaird says the ballroom mirror showed five swaying brides in white, with no arms or legs.

  orsolini_story:
    round: stories
    to: orsolini
    label: Orsolini's ghost story
    versions:
      old_voice:
        in: [A, C, D, E, F]
        say: >-
          In the nursery, my darlings, a voice came out of the wall. An old, cracked, greedy voice. It said, Who will
          give me more? It said, For the last time. And then, oh, so softly, Going. Going. It was counting out that
          poor man's life!
        note: >-
          Orsolini says a cracked old voice in the nursery wall asked who would give it more, then said going, going.
      cradle_song:
        in: B
        lie: true
        say: >-
          In the nursery, my darlings, a voice came out of the wall. A young, high, lovely voice. A woman, singing a
          cradle song. Three verses, and every note perfect. And then, oh, so softly, Sleep. Sleep. She was singing
          that poor man to his grave!
        note: >-
          Orsolini says a young woman's voice in the nursery wall sang three verses of a cradle song, perfectly in
          tune.

  tedesco_story:
    round: stories
    to: tedesco
    label: Tedesco's ghost story
    versions:
      wet_face:
        in: [A, B, D, E, F]
        say: >-
          I'm in the dungeon. I look down the well, and something's looking up. A face. Bald, dripping wet, big sad
          eyes, moustache like a bank president. It comes up so close I can smell its breath. It sighs at me. Then it
          sinks. I don't scare, pal. But I sat down.
        note: >-
          Tedesco says a bald, wet face with big eyes and a moustache rose in the dungeon well, sighed and sank.
      dry_steps:
        in: C
        lie: true
        say: >-
          I'm in the dungeon. I drop a dime down the well, and I hear it ring on the bottom and roll. Then footsteps,
          way down there. Slow, crunching, like a guy walking on old bones. They stop. Somebody picks up my dime. I
          don't scare, pal. But I sat down.
        note: >-
          Tedesco says his dime rang and rolled on the bottom of the dungeon well, and crunching footsteps came to
          fetch it.

  pumphrey_story:
    round: stories
    to: pumphrey
    label: Pumphrey's ghost story
    versions:
      warm_tomb:
        in: [A, B, C, E, F]
        say: >-
          Oh dear. There is a stone crusader on the chapel tomb, and I happened to lean on him. Six hundred years
          dead, and he felt like a man just out of bed. I stood my candle on his chest, and it slowly bowed right
          over. I am afraid I bowed back.
        note: >-
          Pumphrey says the stone crusader in the chapel felt as warm as life, and a candle wilted on its chest.
      frozen_tomb:
        in: D
        lie: true
        say: >-
          Oh dear. There is a stone crusader on the chapel tomb, and I happened to lean on him. My hand stuck fast, as
          it might to a pump in January. And as I watched, he slowly grew a beard of white frost. I am afraid I
          offered him my scarf.
        note: >-
          Pumphrey says his hand froze to the stone crusader in the chapel, and a beard of frost grew on it.

  gallagher_story:
    round: stories
    to: gallagher
    label: Gallagher's ghost story
    versions:
      emerald_lady:
        in: [A, B, C, D, F]
        say: >-
          She came to me in the long gallery, as I always knew she would. A tall lady, made of light, in a gown of
          emerald, like the grass on a grave. Up and down the wall she went, whenever the wind blew. She had no face
          at all. It suited her.
        note: >-
          Gallagher says a faceless lady of light, in an emerald gown, walked the gallery wall whenever the wind blew.
      scarlet_lady:
        in: E
        lie: true
        say: >-
          She came to me in the long gallery, as I always knew she would. A tall lady, made of light, in a gown of
          scarlet, like the berries on a yew. Up and down the wall she went, wringing her poor hands. She had no face
          at all. It suited her.
        note: >-
          Gallagher says a faceless lady of light, in a scarlet gown, walked the gallery wall wringing her hands.

  huxtable_story:
    round: stories
    to: huxtable
    label: Huxtable's ghost story
    versions:
      sour_blood:
        in: [A, B, C, D, E]
        say: >-
          Library. Portrait of some old admiral. Half past eleven, fellow starts bleeding from the eyes. Thin, dark
          red, straight down the waistcoat. Tasted it, naturally. Old tracker's habit. Sour enough to curl the
          moustache. Never turned a hair, otherwise.
        note: >-
          Huxtable says the library portrait bled from the eyes, and the blood was thin, dark red and very sour.
      sweet_tears:
        in: F
        lie: true
        say: >-
          Library. Portrait of some old ancestor. Half past eleven, fellow starts weeping like a child. Thick, golden
          tears, straight down the canvas. Tasted one, naturally. Old tracker's habit. Sweet enough to spread on
          toast. Never turned a hair, of course.
        note: >-
          Huxtable says the library portrait wept like a child, and the tears were thick, golden and very sweet.

  # Round three. The secrets, which prove nothing, and the first witness to each cause.

  prize:
    round: specimens
    to: everyone
    label: the prize box
    say: >-
      There is no money in the prize box. There never was. There is only a card, and it says, To the winner. Honest
      people see ghosts every day, and there is always a reason. A draught, a drain, a cat. If you have brought me a
      ghost with no reason behind it, then you made it up. Congratulations.
    note: >-
      The prize box holds only a card, saying that an honest ghost always has an ordinary cause, and one without a
      cause was made up.

  drawer:
    round: specimens
    to: everyone
    label: the six specimens
    say: >-
      Six things in the drawer, each neatly labelled. A note from Kinnaird, saying, Answer me today or I shall do
      something desperate. Orsolini's hatpin, driven through his photograph. Tedesco's typed report of his death.
      Pumphrey's picklock. Huxtable's revolver, with one shot fired. And a slip from the ferryman, promising Gallagher
      fifty pounds if the Professor leaves in a box.
    note: >-
      The drawer holds Kinnaird's desperate note, Orsolini's hatpin, Tedesco's early death notice, Pumphrey's
      picklock, Huxtable's fired revolver, and a slip promising Gallagher fifty pounds if Vandeleur dies.

  kinnaird_private:
    round: specimens
    to: kinnaird
    label: Kinnaird's five o'clock visit
    say: >-
      Very well. I proposed to him. It was that or lose the roof. The note was a love letter, and Saturday was to be
      the wedding. I went down on one knee, and he laughed, and said he would tell it at dinners. I had to be helped
      up by the furniture.
    note: >-
      Kinnaird admits that she proposed to Vandeleur at five to save the castle, and he laughed and promised to repeat
      the story.

  orsolini_private:
    round: specimens
    to: orsolini
    label: Orsolini's four o'clock visit
    say: >-
      Oh, give over. I'm Doris, and I'm from Wigan. I'm his wife. Twenty years I've been shot of him, and I went up at
      four to ask for a divorce. He said he preferred to keep me on file. So I stabbed his photo. You try boiling that
      man's egg.
    note: >-
      Orsolini admits that she is Doris from Wigan, Vandeleur's wife, and stabbed his photograph at four when he
      refused a divorce.

  tedesco_private:
    round: specimens
    to: tedesco
    label: Tedesco's typed page
    say: >-
      Okay. They took me off crime. I write obituaries in advance, two bucks a head. He pinched his at dinner. The
      rest of the week I'm Aunt Petunia, of Petunia's Knitting Corner. Go ahead, laugh. Forty thousand women can turn
      a heel because of me.
    note: >-
      Tedesco admits that the page was an advance obituary, and that he now writes a knitting column as Aunt Petunia.

  pumphrey_private:
    round: specimens
    to: pumphrey
    label: Pumphrey's six o'clock errand
    say: >-
      Before I was called to the Church, I was Whispering Wilf, of Leeds. Two hundred houses, and never woke a dog. At
      six I let myself into the tower, to steal his letter to the bishop. I could not find it. But eleven seconds,
      that lock! At my age!
    note: >-
      Pumphrey admits that he was once a burglar, and broke into the tower at six for a letter to the bishop, which he
      never found.

  gallagher_private:
    round: specimens
    to: gallagher
    label: Gallagher's business with the ferryman
    say: >-
      It's a bet, God forgive me. A shilling with the ferryman, on everyone who sleeps here, that they'll go home in a
      box. Twenty-two years, and this is my first winner. I've a slip on each of you. It's nothing personal. Only
      don't be wrapping up too warm.
    note: >-
      Gallagher admits that she bets the ferryman on the death of everyone who sleeps at the castle, and Vandeleur is
      her first winner.

  huxtable_private:
    round: specimens
    to: huxtable
    label: Huxtable's seven o'clock visit
    say: >-
      Never been up the Amazon. Spent the two years in Bognor. Afraid of snakes, afraid of boats, afraid of the dark.
      Took the revolver up at seven to frighten him. He said, Give me that. So I did. Then I cried, and he timed it.
    note: >-
      Huxtable admits that he never explored anywhere and fears the dark, and that Vandeleur took the revolver from
      him at seven.

  kinnaird_did:
    round: specimens
    to: kinnaird
    label: Kinnaird's legacy
    say: >-
      A cousin has left me his parrot. It came today, under a cloth. It spent thirty years in a saleroom, cannot sing
      a note, and talks nothing but shop. At ten I had every last thing out of the boot room, and locked the creature
      in there by itself.
    note: >-
      At ten Kinnaird emptied the boot room and locked in a parrot, which cannot sing and repeats only what it learned
      in a saleroom.
    breaks: cradle_song

  orsolini_did:
    round: specimens
    to: orsolini
    label: Orsolini's evening walk
    say: >-
      At ten I went alone to the sea wall, to commune. I leaned on a rusty wheel, and it turned! There is a little
      sign that says, Sluice, keep shut. I could not turn it back. Something long, grey and wet swam in through the gap. I
      left, spiritually and in person.
    note: >-
      At ten Orsolini opened the sluice by accident and could not shut it, and something long and grey swam in.
    breaks: dry_steps

  tedesco_did:
    round: specimens
    to: tedesco
    label: Tedesco's complaint
    say: >-
      Some hotel. The roof leaks right into my trunk. So at ten I go around back to the drying green, dump everything
      off the line, and hang up my long underwear. All three suits, neck to ankle. If anybody wants the bedsheets,
      they're in a wheelbarrow.
    note: >-
      At ten Tedesco cleared the line on the drying green and hung up three suits of long underwear.
    breaks: veiled_brides

  pumphrey_did:
    round: specimens
    to: pumphrey
    label: Pumphrey's little lapses
    say: >-
      Two small confessions. At teatime I left my wireless playing in the boot room, and there was a soprano on
      tonight. And at half past nine I crept up to the store room for a biscuit, and upset two gallons of pickled
      beetroot. It all ran away between the boards. I took that for forgiveness.
    note: >-
      Pumphrey left his wireless playing in the boot room at teatime, and spilt two gallons of pickled beetroot in the
      store room at half past nine.
    breaks: sweet_tears

  gallagher_did:
    round: specimens
    to: gallagher
    label: Gallagher's day's work
    say: >-
      Five sheets I hung on the drying green at noon, and never got back to them. And no ice came on the ferry. So at
      nine, with the old bakehouse standing empty, I lit the oven, for the first time in years. I thought we might be
      wanting a funeral ham.
    note: >-
      Gallagher hung five sheets on the drying green at noon, and at nine, having no ice to store, lit the old
      bakehouse oven for a funeral ham.
    breaks: frozen_tomb

  huxtable_did:
    round: specimens
    to: huxtable
    label: Huxtable's sport
    say: >-
      Bay's full of seals. Whiskery brutes, stare at a chap. Fired over their heads at dusk, and hit the jetty lamp.
      Red glass everywhere. Patched it up with an old bottle, sort of gooseberry colour. Burns as well as ever. Didn't
      like to mention it.
    note: >-
      Huxtable says the bay is full of seals, and that at dusk he shot out the jetty lamp's red glass and replaced it
      with gooseberry-coloured glass.
    breaks: scarlet_lady

  # Round four. Where each ghost comes from, and the second witness to each cause.

  page_one:
    round: daylight
    to: everyone
    label: the notebook's first page
    say: >-
      The first page is dated yesterday. Ballroom. The mirror faces a window, and shows whatever is on the drying
      green. Nursery. An old speaking tube runs to the boot room, and no other sound can get in. Dungeon. The well is
      bone dry while the sluice is shut. Open it, and you have the whole bay indoors.
    note: >-
      The ballroom mirror shows the drying green, the nursery hears only the boot room, and the dungeon well is dry
      unless the sluice lets the bay in.

  page_two:
    round: daylight
    to: everyone
    label: the notebook's second page
    say: >-
      The second page. Chapel. The tomb backs on to the old bakehouse oven, where they keep the ice, and takes its
      temperature. Gallery. The lady is merely the jetty lamp, shining through a crooked pane. Library. The portrait
      hangs under a crack, and drips whatever is spilt in the store room. Six ghosts, and not a soul among them.
    note: >-
      The chapel tomb takes its temperature from the bakehouse oven, where ice is kept, the gallery lady is the jetty
      lamp, and the library portrait drips store room spills.

  kinnaird_found:
    round: daylight
    to: kinnaird
    label: Kinnaird's last round
    say: >-
      I walk the sea wall at half past ten every night, to see if any has gone. Tonight some imbecile had jammed the
      sluice wide open, with the tide coming in. The last time that happened, we had seals in the drains until Easter.
    note: >-
      At half past ten Kinnaird found the sluice jammed open to the rising tide, which has let seals in before.
    breaks: dry_steps

  orsolini_found:
    round: daylight
    to: orsolini
    label: Orsolini's way home
    say: >-
      At half past ten I came in across the drying green, and was kicked in the face. By wool! Three suits of
      gentlemen's combinations, leaping about in the wind. The gale had left not another stitch on that line. I have been
      touched by many things from beyond, but never with buttons.
    note: >-
      At half past ten Orsolini found nothing on the drying green but three suits of combinations, leaping in the
      wind.
    breaks: veiled_brides

  tedesco_found:
    round: daylight
    to: tedesco
    label: Tedesco's search for a telephone
    say: >-
      Quarter to eleven, I'm hunting for a phone, and I try the boot room keyhole. Somebody's cleaned the joint out.
      No boots, no radio, one parrot. I whistle it a tune. No ear at all. It just asks me what I'm bid. So I scratch
      my nose, and I think I bought a wardrobe.
    note: >-
      At a quarter to eleven Tedesco saw the boot room cleared of everything but a tuneless parrot, which called for
      bids like an auctioneer.
    breaks: cradle_song

  pumphrey_found:
    round: daylight
    to: pumphrey
    label: Pumphrey's stroll
    say: >-
      At ten I slipped down to the jetty, to rinse my cuffs. I had remembered the lamp as rather a cheerful one. But
      tonight it turned my hands the colour of lettuce. I thought, Wilfred, you are being judged.
    note: >-
      At ten Pumphrey stood under the jetty lamp, and it turned his hands the colour of lettuce.
    breaks: scarlet_lady

  gallagher_found:
    round: daylight
    to: gallagher
    label: Gallagher's stocktaking
    say: >-
      I went up to the store room at half past ten, and it was a massacre in vinegar. My whole crock of beetroot, gone
      down through the floor. Not another jar was touched, not the honey nor the syrup. It's always the good that are
      taken.
    note: >-
      At half past ten Gallagher found her pickled beetroot soaking through the store room floor, and nothing else
      spilt.
    breaks: sweet_tears

  huxtable_found:
    round: daylight
    to: huxtable
    label: Huxtable's expedition for ice
    say: >-
      Half past ten. Mounted an expedition to the old bakehouse, to get ice for my knee. Opened the oven door. No ice.
      One ham, and a blaze like the engine room of a liner. Lost most of an eyebrow. Withdrew in good order.
    note: >-
      At half past ten Huxtable found no ice in the old bakehouse oven, only a ham and a roaring fire.
    breaks: frozen_tomb

  # Things to bargain with, dealt in round three. They prove nothing.

  mortgage:
    round: specimens
    to: tedesco
    spoken: false
    label: the mortgage
    say: >-
      The mortgage on Castle Skerrow, which fell from behind the drawer. Whoever holds it may turn everybody out, or
      light the fire with it. It is the only dry thing in the building.
    note: >-
      Whoever holds the mortgage decides who stays at Castle Skerrow.

  envelope:
    round: specimens
    to: kinnaird
    spoken: false
    label: the sealed envelope
    say: >-
      A long envelope, which fell from behind the drawer. It is sealed with a great deal of wax. The Professor has
      written on it, Orsolini, the only copy, not to be returned however she asks.
    note: >-
      A sealed envelope holds the only copy of a paper that Orsolini wants back.

  cutting:
    round: specimens
    to: orsolini
    spoken: false
    label: the newspaper cutting
    say: >-
      A cutting from a Chicago paper, which fell from behind the drawer. In it Tedesco calls the Professor a crook. It
      is marked, Last surviving copy, for my lawyers. The spelling has been corrected in red.
    note: >-
      The cutting is the only evidence in the libel suit against Tedesco.

  bishop_letter:
    round: specimens
    to: kinnaird
    spoken: false
    label: the letter to the bishop
    say: >-
      A letter to the bishop, which fell from behind the drawer. It is stamped and ready to post. It concerns Canon
      Pumphrey and the roof fund, and it runs to nine pages, with an index.
    note: >-
      The letter to the bishop about Pumphrey and the roof fund has not been posted.

  note_of_hand:
    round: specimens
    to: gallagher
    spoken: false
    label: the Captain's note of hand
    say: >-
      A promise to pay four thousand pounds to the bearer, which fell from behind the drawer. It is signed Rex
      Huxtable. The signature starts boldly, and gets smaller.
    note: >-
      Huxtable owes four thousand pounds to whoever holds his note of hand.
