# First looks. They are free, so they are the same every night.
# Each place has one thing that will not budge, and points at the steward who knows the knack.
clues:
  marquee_search:
    when: search marquee
    finds: nights
    say: >-
      The marquee has onions in threes, beans in sixes, and legs in a pair, sticking out from under fourteen stone
      of marrow. Her card says, Gladys, grown by Noakes, who sits up with her three nights a week. Somebody has
      kicked her trestle down. And hidden behind the leeks is Noakes's funnel, full of sand.
    note: >-
      Somebody kicked down the trestle under Noakes's marrow, Gladys, and his funnel is hidden behind the leeks,
      full of sand.
    too_late:
      after: gardener_admits
      say: >-
        The marquee has onions in threes, beans in sixes, and sand in everything. The marrow's card says, Gladys,
        grown by Noakes, who sits up with her three nights a week. Somebody kicked her trestle down on purpose.
      note: Somebody kicked down the trestle under Gladys, the marrow that Noakes sits up with three nights a week.

  tea_tent_search:
    when: search tea_tent
    say: >-
      The tea tent holds ninety cups, and an urn on the boil since Thursday. Mrs Crabtree's handbag gapes, showing a
      great many stamps and a wedding photograph. The groom is a sailor, and is not Mr Crabtree. The vicar's hymn
      book has his name spelt wrong, and its margins are full of bets. And there lies the Major's diary, looking
      sticky.
    note: >-
      The tea tent holds the Major's sticky diary, the vicar's hymn book full of bets, and Mrs Crabtree's handbag,
      with stamps and a sailor's wedding photograph.

  sideshows_search:
    when: search sideshows
    time: "13:00 to 14:00"
    say: >-
      The sideshows are three locked huts, for apple bobbing, fortune telling, and Punch and Judy. Each steward
      spent lunch alone in one. But which? The keys lost their labels, so it was pot luck, whatever the rota says.
      Outside stands a wheelbarrow, with the Major's hat in it. The only master key is on his watch chain.
    note: >-
      From one until two each steward was alone in a sideshow hut, but muddled keys spoiled the rota; the Major's
      hat is in a wheelbarrow outside.
    too_late:
      after: under_marrow
      say: >-
        The sideshows are three huts, for apple bobbing, fortune telling, and Punch and Judy. Each steward spent
        lunch alone in one. But which? The keys lost their labels, so it was pot luck, whatever the rota says.
        Outside stands a wheelbarrow, with the Major's hat in it.
      note: >-
        From one until two each steward was alone in a sideshow hut, but muddled keys spoiled the rota; the Major's
        hat is in a wheelbarrow outside.

  body_look:
    when: examine body
    say: >-
      Of the Major, only the legs are available. One shoe is missing, and the sock is clean, so he never walked here
      through that mud. You heave at the marrow. She does not stir, but she hisses, like a beach. Noakes looks at
      the sky.
    note: >-
      The Major has lost a shoe, though his sock is clean, and the rest of him is under Noakes's suspiciously heavy
      marrow.
    too_late:
      after: gardener_admits
      say: You begin with the Major's legs. One shoe is missing, and the sock is clean, so he never walked here through that mud.
      note: The Major is missing a shoe, though his sock is clean and the field is muddy.

  marrow_look:
    when: examine marrow
    finds: [nights, funnel]
    say: >-
      The marrow is called Gladys. You put your shoulder to her, and Gladys wins. You knock. A marrow ought to sound
      like a drum, and this one sounds like a beach. For all Noakes's nights with her, she has cobwebs. His sandy
      funnel lies close by. He is trying to stand in front of it.
    note: >-
      Noakes's marrow, Gladys, is too heavy to move and has cobwebs despite his three nights a week; his sandy
      funnel lies close by.
    too_late:
      after: gardener_admits
      say: Gladys the marrow has lost twelve stone, and rolls at a touch. For all Noakes's nights with her, she has cobwebs.
      note: Noakes's marrow, Gladys, has cobwebs although he claims to spend three nights a week with her.

  shoe_look:
    when: examine shoe
    say: >-
      The shoe he still has is a brown brogue, polished like a conker. Its partner is nowhere in the marquee.
      Wherever it came off is very likely where he died.
    note: The Major's missing shoe is a brown brogue, and it is not in the marquee.
    too_late:
      after: huts_opened or tub_used or ball_used or string_used
      say: The shoe on his foot is a brown brogue, polished like a conker. You compare the one you found.
      note: The Major wore brown brogues.

  funnel_look:
    when: examine funnel
    finds: shares
    say: >-
      The funnel has sand inside, marrow seeds on the spout, and on the rim, Property of Wilf Noakes. So much for
      honestly grown. It was wrapped in a newspaper, where somebody has corrected the share prices in fountain pen.
    note: Noakes's funnel, wrapped in corrected share prices, has been used to pour sand into a marrow.

  shares_look:
    when: examine shares
    say: >-
      The newspaper shows yesterday's share prices, with three misprints put right in a beautiful clerk's hand.
      Beside Consolidated Gravel is written, overvalued. There is compost in the fold.
    note: The share prices round Noakes's funnel have been expertly corrected, in a clerk's handwriting.

  diary_look:
    when: examine diary
    say: >-
      The Major's diary lists three rumours about his stewards. That one has robbed the show fund. That one lives
      under a false name. And that one has married twice, without waiting for a vacancy. Any of them means prison.
      But today's page is glued shut with Mrs Crabtree's prize damson jam. One slip would ruin it. This needs an
      expert in opening other people's things.
    note: >-
      The Major's diary follows rumours of theft, a false name and bigamy, but today's page is glued shut with Mrs
      Crabtree's damson jam.
    too_late:
      after: postmistress_admits
      say: >-
        The Major's diary lists three rumours about his stewards. That one has robbed the show fund. That one lives
        under a false name. And that one has married twice, without waiting for a vacancy. Any of them means prison.
        Then comes today's page, and the jam. You carry it to the urn.
      note: The diary follows rumours of theft, a false name and bigamy, and was glued with Mrs Crabtree's jam.

  hymn_book_look:
    when: examine hymn_book
    finds: widow
    say: >-
      The hymn book shows two tries at spelling Lovibond, but the sums in the margins are perfect. Every bet has a
      numbered slip. Widow Ames, onions, fifty to one, paid. The book loses more each year than a vicar earns. And
      this is the man with no interest in who wins.
    note: >-
      The vicar's hymn book, with his own name misspelt, is full of bets that lose more than he earns, to the likes
      of Widow Ames.

  handbag_look:
    when: examine handbag
    say: >-
      Mrs Crabtree's handbag falls open, as she would say. Inside are two thousand unused stamps, bought from her
      own counter. The photograph shows her on the arm of a sailor, with rice in her hair. It is not Mr Crabtree,
      who gets sick on the boating lake.
    note: >-
      Mrs Crabtree's handbag holds two thousand stamps bought from herself, and an old photograph of her with a
      sailor who is not Mr Crabtree.

  keys_look:
    when: examine keys
    say: >-
      The three hut keys are all alike. The urn steamed their labels off, so each steward took pot luck. Now they
      are back in the committee's padlocked box, out of reach. But the Major always wore a master key on his watch
      chain.
    note: >-
      The hut keys lost their labels, so the stewards took them at random; the Major wore a master key on his watch
      chain.
    too_late:
      after: under_marrow
      say: >-
        The stewards' three keys lost their labels, so each took pot luck, and nobody knows who had which hut. The
        Major's master key is in your pocket. It fits every door at the sideshows.
      note: The stewards took the unlabelled hut keys at random, and you have the Major's master key.

  rota_look:
    when: examine rota
    say: >-
      The rota gives Noakes the fortune telling, Mrs Crabtree the Punch and Judy, and the vicar the apple bobbing.
      It is admirably clear, and the Major has crossed it all out. Keys in a muddle, he writes. Nobody knows who
      went where. Typical.
    note: >-
      The rota planned fortune telling for Noakes, Punch for Mrs Crabtree and apples for the vicar, but the Major
      crossed it out because the keys were muddled.

  wheelbarrow_look:
    when: examine wheelbarrow
    say: >-
      The wheelbarrow holds the Major's panama hat. A deep rut runs to the marquee, and a shallow one comes back. He
      seems to have been delivered with the vegetables. The barrow belongs to the parish, and anybody may use it.
    note: The parish wheelbarrow holds the Major's hat, and went loaded from the sideshows to the marquee.

  tub_look:
    when: examine tub
    say: >-
      The apple bobbing hut has a window, and through it you see a zinc tub, deep enough for a sheep. The door is
      locked, and the master key is still on the Major's watch chain.
    note: The apple tub is deep, and inside a locked hut.
    too_late:
      after: under_marrow
      say: The master key lets you into the apple bobbing hut. Here stands a zinc tub, deep enough for a sheep.
      note: The apple tub is deep enough for a sheep.

  ball_look:
    when: examine ball
    say: >-
      The fortune telling hut has a window, and through it you see the crystal ball, as big as a cabbage and a good
      deal harder. The door is locked, and the master key is still on the Major's watch chain.
    note: The crystal ball is large and hard, inside a locked hut.
    too_late:
      after: under_marrow
      say: >-
        The master key lets you into the fortune telling hut. Here sits the crystal ball, as big as a cabbage, and a
        good deal harder.
      note: The crystal ball is large and hard.

  string_look:
    when: examine string
    say: >-
      The Punch and Judy hut has a window, and through it you see Punch, holding a yard of cloth sausages on stout
      cord. The door is locked, and the master key is still on the Major's watch chain.
    note: Punch's cloth sausages are sewn on stout cord, inside a locked hut.
    too_late:
      after: under_marrow
      say: >-
        The master key lets you into the Punch and Judy hut. Here hangs a yard of cloth sausages, sewn on stout cord.
      note: Punch's cloth sausages are sewn on stout cord.

  floorboards_look:
    when: examine floorboards
    say: >-
      The floorboards are inside the huts, and the huts are locked. The master key is still on the Major's watch
      chain, in the marquee. The vicar sees where you are looking, and starts to hum a hymn, rather fast.
    note: The floorboards are inside the locked huts, and they make the vicar nervous.
    too_late:
      after: under_marrow
      say: >-
        Each hut has one trick floorboard, and there is a knack to lifting it. The vicar watches
        you, and hums a hymn, rather fast.
      note: Each hut has a trick floorboard, and the vicar knows the knack of them.
