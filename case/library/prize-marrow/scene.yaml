# First looks. They are free, so they are the same every night.
clues:
  marquee_search:
    when: search marquee
    say: >-
      Onions in threes. Beans in sixes. One trestle is down, and its leg has been kicked out, rather than
      broken. In the wreck, between two potato crates, are the marrow and the body. Behind the leeks, where
      somebody hoped you would not look, there is a big funnel.
    note: In the marquee, the trestle was kicked down on purpose, and a funnel is hidden behind the leeks.

  tea_tent_search:
    when: search tea_tent
    say: >-
      Ninety cups, and an urn on the boil since Thursday. The Major lunched here early, and left his diary
      beside the plate. Somebody has forgotten a handbag, and somebody else a hymn book. By the door is a box
      with three keys in it.
    note: The tea tent holds the Major's diary, a handbag, a hymn book and a box of keys.

  sideshows_search:
    when: search sideshows
    say: >-
      Three old huts, each behind its own hedge, and locked all year except on show day. One has the tub for
      apple bobbing. One has the fortune teller's crystal ball. One has Punch and Judy, and their sausages. Each
      steward was alone in one of them from one until two. A rota is nailed to a post, and a wheelbarrow stands
      on the path.
    note: >-
      Each steward spent one until two alone in a hut, with the apple tub, the crystal ball or Punch's sausages,
      and outside stand a rota and a wheelbarrow.

  body_look:
    when: examine body
    say: >-
      Only the legs are available. One shoe is missing, and the sock is perfectly clean, so he did not
      walk here across that mud. The rest of him is under the marrow, and nobody knows that marrow
      like Noakes.
    note: The Major is missing a shoe, though his sock is clean, and the rest of him is hidden under Noakes's marrow.
    too_late:
      after: gardener_admits
      say: You begin with the legs. One shoe is missing, and the sock is perfectly clean. He did not walk here across that mud.
      note: The Major is missing a shoe, though his sock is clean and the field is muddy.

  marrow_look:
    when: examine marrow
    finds: nights
    say: >-
      The card says, Gladys, grown by Wilf Noakes, who sits up with her three nights a week. For all
      that, she has cobwebs. She is wedged fast, and far heavier than she looks. You knock. A marrow
      ought to sound like a drum. This one sounds like a beach.
    note: Noakes's marrow, Gladys, is far too heavy, and has cobwebs although he claims to spend three nights a week with her.
    too_late:
      after: gardener_admits
      say: The card says, Gladys, grown by Wilf Noakes, who sits up with her three nights a week. For all that, she has cobwebs.
      note: Noakes's marrow, Gladys, has cobwebs although he claims to spend three nights a week with her.

  shoe_look:
    when: examine shoe
    say: The shoe he still has is a brown brogue, polished like a conker. Its partner is nowhere in the marquee.
    note: The Major's missing shoe is a brown brogue, and it is not in the marquee.
    too_late:
      after: huts_opened or tub_used or ball_used or string_used
      say: The shoe on his foot is a brown brogue, polished like a conker.
      note: The Major wore brown brogues.

  funnel_look:
    when: examine funnel
    finds: shares
    say: >-
      Builder's sand inside, marrow seeds on the spout, and on the rim, Property of Wilf Noakes. There must be a
      bag of sand somewhere. The funnel is wrapped in the financial pages, where somebody has corrected the
      share prices in fountain pen. So much for honestly grown. It would be interesting to show him this.
    note: Noakes's funnel, wrapped in corrected share prices, has been used to pour sand into a marrow.
    too_late:
      after: gardener_admits
      say: >-
        Sand inside, and on the rim, Property of Wilf Noakes. There must be a bag of sand somewhere. The funnel
        is wrapped in the financial pages, where somebody has corrected the share prices in fountain pen.
      note: Noakes's sandy funnel is wrapped in the financial pages, with the share prices corrected in fountain pen.

  shares_look:
    when: examine shares
    say: >-
      Yesterday's closing prices, with three misprints put right in a beautiful clerk's hand. Beside
      Consolidated Gravel is written, overvalued. There is compost in the fold.
    note: The share prices round Noakes's funnel have been expertly corrected, in a clerk's handwriting.

  diary_look:
    when: examine diary
    say: >-
      The Major was chasing three rumours. That somebody robs the show fund. That somebody lives under
      a false name. That somebody is married twice over. Today's pages are glued together with damson
      jam, and you dare not experiment on them. Only one person entered damson this year. Mrs Crabtree,
      who never pries. You might show her this.
    note: >-
      The Major's diary follows rumours of theft, a false name and bigamy, but today's pages are glued shut with
      Mrs Crabtree's damson jam.
    too_late:
      after: postmistress_admits or vicar_on_postmistress
      say: >-
        The Major was chasing three rumours. That somebody robs the show fund. That somebody lives under
        a false name. That somebody is married twice over. Then come today's pages, and Mrs Crabtree's
        damson jam. You carry them to the urn.
      note: The diary follows rumours of theft from the show fund, a false name and bigamy, and was glued with Mrs Crabtree's jam.

  hymn_book_look:
    when: examine hymn_book
    finds: widow
    say: >-
      It is the vicar's, though he has had two tries at spelling Lovibond. The margins are full of bets, each
      with the number of its betting slip. Noakes, two to one on. Widow Ames, onions, fifty to one, paid. It is
      thoroughly professional, and it loses more each year than a vicar earns. And he has no interest in who
      wins. You might show him this.
    note: >-
      The vicar's hymn book, with his own name misspelt, is full of bets that lose more than he earns, to the
      likes of Widow Ames.
    too_late:
      after: vicar_admits
      say: >-
        It is the vicar's, though he has had two tries at spelling Lovibond. The margins are full of bets, each
        with the number of its betting slip. Widow Ames, onions, fifty to one, paid. It loses more each year
        than a vicar earns.
      note: >-
        The vicar's hymn book, with his own name misspelt, is full of bets that lose more than he earns, to the
        likes of Widow Ames.

  handbag_look:
    when: examine handbag
    say: >-
      Mrs Crabtree's. It falls open, as she would say. Inside are some two thousand unused stamps, bought
      from her own counter. Under them is an old photograph of her on the arm of a sailor, with rice in
      her hair. Mr Crabtree is sick on the boating lake.
    note: Mrs Crabtree's handbag holds two thousand stamps bought from herself, and an old photograph of her with a sailor who is not Mr Crabtree.

  keys_look:
    when: examine keys
    say: >-
      Three keys, one to a hut, and all alike. Their labels steamed off this morning, so each steward
      took pot luck, and went wherever the key fitted. Afterwards they posted them back into this box.
      It is padlocked, and the Major kept the padlock key on his watch chain.
    note: >-
      The hut keys lost their labels, so the stewards took them at random; they are now in a box whose
      key is on the Major's watch chain.
    too_late:
      after: under_marrow
      say: >-
        The key from the watch chain fits the box. Inside are three keys, all alike, which let you search the
        sideshows. Their labels steamed off this morning, so each steward took pot luck, and went wherever the
        key fitted.
      note: The three hut keys lost their labels this morning, so the stewards took them at random.

  rota_look:
    when: examine rota
    say: >-
      Typed last week. Noakes, fortune telling. Mrs Crabtree, Punch and Judy. The vicar, apple bobbing. It is
      admirably clear. Across the bottom the Major has pencilled, Keys in a muddle. See box in tea tent. Nobody
      knows who went where. Shall have to try every window. Typical.
    note: >-
      The rota planned fortune telling for Noakes, Punch for Mrs Crabtree and apples for the vicar, but
      the Major has added that the keys were muddled.

  wheelbarrow_look:
    when: examine wheelbarrow
    say: >-
      In it lies the Major's panama hat. The gravel round the huts shows nothing, but from there a deep
      rut runs to the marquee, and a shallow one comes back. He seems to have been delivered with the
      vegetables. The barrow belongs to the parish, and anybody may use it.
    note: The parish wheelbarrow holds the Major's hat, and went loaded from the sideshows to the marquee.

  tub_look:
    when: examine tub
    say: Through the window you see a zinc tub, deep enough for a sheep, with apples afloat in it. The door is locked.
    note: The apple tub is deep and full of water, inside a locked hut.
    too_late:
      after: under_marrow
      say: Inside the apple bobbing hut stands a zinc tub, deep enough for a sheep.
      note: The apple tub is deep enough for a sheep.

  ball_look:
    when: examine ball
    say: Through the window you see the crystal ball, as big as a cabbage and a good deal harder. The door is locked.
    note: The crystal ball is large and hard, inside a locked hut.
    too_late:
      after: under_marrow
      say: Inside the fortune telling hut sits the crystal ball, as big as a cabbage, and a good deal harder.
      note: The crystal ball is large and hard.

  string_look:
    when: examine string
    say: Through the window you see Punch, holding a yard of cloth sausages sewn on stout cord. The door is locked.
    note: Punch's cloth sausages are sewn on stout cord, inside a locked hut.
    too_late:
      after: under_marrow
      say: Inside the Punch and Judy hut hangs a yard of cloth sausages, sewn on stout cord.
      note: Punch's cloth sausages are sewn on stout cord.

  floorboards_look:
    when: examine floorboards
    say: >-
      The loose floorboards are inside the huts, so first things first. You need the key from the Major's
      body, and then a proper search of the sideshows.
    note: The loose floorboards cannot be lifted until you have the key from the Major's body and have searched inside the sideshows.
    too_late:
      after: huts_opened
      say: The loose floorboards are inside the huts, just by the doors.
      note: The loose floorboards are inside the huts.
