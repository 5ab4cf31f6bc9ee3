clues:
  marquee_search:
    when: search marquee
    say: >-
      Onions in threes. Beans in sixes. One trestle is down, and its leg has been kicked out, rather
      than broken. Under the wreck are the marrow and the body. Behind the leeks, where somebody hoped
      you would not look, there is a tin funnel.
    note: In the marquee, the trestle was kicked down on purpose, and a tin funnel is hidden behind the leeks.

  tea_tent_search:
    when: search tea_tent
    say: >-
      Ninety cups, and an urn on the boil since Thursday. The Major had his lunch here, and left his
      diary beside the plate. Behind the urn is a stool, and on the stool is a hymn book.
    note: The tea tent holds the Major's diary, and a hymn book left behind the urn.

  sideshows_search:
    when: search sideshows
    say: >-
      Three locked huts, well apart. Through one window you see the tub for apple bobbing. Through the
      next, a fortune teller's crystal ball. Through the last, Punch and Judy, with their string of
      sausages. Each steward had one hut over lunch, and any of them can tell you who was where. A
      wheelbarrow stands on the path.
    note: >-
      Three locked huts hold an apple tub, a crystal ball and Punch's sausages, with a wheelbarrow
      outside; ask any steward where they were to learn who had which.

  body_look:
    when: examine body
    say: >-
      Only the legs are available. They have one shoe between them, and the sock on the other foot is
      perfectly clean. He did not walk in here across that mud. The rest of him must wait until the
      marrow is shifted, and nobody knows that marrow like Noakes.
    note: >-
      The Major has lost a shoe but his sock is clean, so he never walked here; the rest is hidden until
      Noakes explains how to shift the marrow.

  marrow_look:
    when: examine marrow
    say: >-
      It is wedged fast, and far heavier than it looks. The card says, Gladys, grown by Wilf Noakes.
      You knock. A marrow ought to sound like a drum. This one sounds like a beach. You might take
      that up with Noakes.
    note: The marrow is wedged fast and is far too heavy for its size, which Noakes ought to explain.

  funnel_look:
    when: examine funnel
    say: >-
      The inside is gritty with builder's sand. The spout is sticky with marrow seeds. On the rim is
      painted, Property of Wilf Noakes. So much for honestly grown. It would be interesting to show
      him this.
    note: The funnel belongs to Noakes and has sand and marrow seeds in it, so it is worth showing to him.

  diary_look:
    when: examine diary
    finds: rumours
    say: >-
      The Major was chasing three rumours. That somebody robs the show fund. That somebody lives under
      a false name. That somebody is married twice over. His conclusions are on today's pages, which
      are glued together with damson jam, and would tear if you pulled. Only one person entered damson
      this year. Mrs Crabtree, who never pries.
    note: >-
      The diary follows rumours of theft, a false name and bigamy, but today's pages are glued with
      Mrs Crabtree's damson jam, so it is worth showing to her.

  hymn_book_look:
    when: examine hymn_book
    say: >-
      It is the vicar's own. The margins are full of his beautiful little figures. Noakes, two to one
      on. Widow Ames, onions, fifty to one, paid. It is a thoroughly professional betting book, except
      that it always loses. From that stool he could see the Major's table.
    note: >-
      The vicar's hymn book is full of bets on the show, and his stool overlooked the diary, so it is
      worth showing to him.

  wheelbarrow_look:
    when: examine wheelbarrow
    say: >-
      Under a sack lies the Major's panama hat. The gravel round the huts shows nothing, but from there
      a deep rut runs to the marquee, and a shallow one comes back. So he died at the sideshows, and
      was delivered with the vegetables. The barrow belongs to the parish, and anybody may use it.
    note: >-
      The wheelbarrow holds the Major's hat and went loaded from the sideshows to the marquee, so he
      died among the huts and was moved.

  rota_look:
    when: examine rota
    versions:
      rota_first:
        in: [A, B, C]
        say: >-
          Noakes had the apple bobbing. Mrs Crabtree had the fortune telling. The vicar had Punch and
          Judy. Each signed for the only key, and the doors lock themselves. You read it aloud, and all
          three agree. No key was lent, no prop was taken out, and no steward set foot in another's hut.
        note: >-
          The rota gives Noakes the apple bobbing, Mrs Crabtree the fortune telling and the vicar Punch
          and Judy, and all agree that nobody shared a hut, key or prop.
      rota_second:
        in: [D, E, F]
        say: >-
          Noakes had Punch and Judy. Mrs Crabtree had the apple bobbing. The vicar had the fortune
          telling. Each signed for the only key, and the doors lock themselves. You read it aloud, and all
          three agree. No key was lent, no prop was taken out, and no steward set foot in another's hut.
        note: >-
          The rota gives Noakes Punch and Judy, Mrs Crabtree the apple bobbing and the vicar the fortune
          telling, and all agree that nobody shared a hut, key or prop.

  # Closer looks.
  under_marrow:
    when: [examine body, examine marrow]
    needs: gardener_admits
    versions:
      found_drowned:
        in: [A, E]
        say: >-
          You pull the cork. Dry sand runs out, and the marrow rolls away like a lamb. It has not even
          bruised him, for he was dead when it fell. He is soaked from the shoulders up, and his mouth
          is full of water. There is no mark on his head or neck. There is an apple stalk in his moustache.
        note: >-
          Under the marrow, which fell after he died, the Major is soaked from the shoulders up, with
          water in his mouth and an apple stalk in his moustache.
      found_struck:
        in: [B, F]
        say: >-
          You pull the cork. Dry sand runs out, and the marrow rolls away like a lamb. It lay on his
          chest and has not even bruised him, for he was dead when it fell. His collar is dry and
          straight. On the back of his head is one perfectly round dent, with a chip of crystal in it.
        note: >-
          Under the marrow, which fell after he died, the Major has one round dent in his head, with a
          chip of crystal in it.
      found_strangled:
        in: [C, D]
        say: >-
          You pull the cork. Dry sand runs out, and the marrow rolls away like a lamb. It has not even
          bruised him, for he was dead when it fell. His head is dry and undented. But a red line runs
          right round his neck, in links. Caught inside his collar is one small cloth sausage.
        note: >-
          Under the marrow, which fell after he died, the Major has a red line round his neck and a
          puppet's cloth sausage in his collar.

  shoe_found:
    when: search sideshows
    needs: under_marrow
    versions:
      shoe_by_tub:
        in: [A, E]
        say: >-
          Now you know which door to kneel at. You look under it. The floor of the apple bobbing hut
          has been mopped, and behind the tub lies the Major's other shoe.
        note: The Major's missing shoe is inside the locked apple bobbing hut.
      shoe_by_ball:
        in: [B, F]
        say: >-
          Now you know which door to kneel at. You look under it. The floor of the fortune telling hut
          glitters slightly, and beneath the tablecloth lies the Major's other shoe.
        note: The Major's missing shoe is inside the locked fortune telling hut.
      shoe_by_punch:
        in: [C, D]
        say: >-
          Now you know which door to kneel at. You look under it. On the floor of the Punch and Judy
          hut lies the crocodile, and beside the crocodile lies the Major's other shoe.
        note: The Major's missing shoe is inside the locked Punch and Judy hut.

  last_entry:
    when: examine diary
    needs: postmistress_admits or vicar_admits
    versions:
      entry_theft:
        in: [C, E]
        say: >-
          Over the urn, the pages part. The Major writes: Damson shop bought. All three stewards cheat,
          as usual. Have told them I shall let it pass. Two rumours are tosh. But one steward has been
          robbing the show fund, and I can prove it. Shall call at their hut at half past one, then
          tell the village. Expect no trouble.
        note: >-
          The Major's last entry forgives all cheating, but says he would visit one steward's hut at
          lunchtime and then expose them for robbing the show fund.
      entry_name:
        in: [A, F]
        say: >-
          Over the urn, the pages part. The Major writes: Damson shop bought. All three stewards cheat,
          as usual. Have told them I shall let it pass. Two rumours are tosh. But one steward is living
          under a false name, and I can prove it. Shall call at their hut at half past one, then
          tell the village. Expect no trouble.
        note: >-
          The Major's last entry forgives all cheating, but says he would visit one steward's hut at
          lunchtime and then expose them for living under a false name.
      entry_bigamy:
        in: [B, D]
        say: >-
          Over the urn, the pages part. The Major writes: Damson shop bought. All three stewards cheat,
          as usual. Have told them I shall let it pass. Two rumours are tosh. But one steward is married
          to two people at once, and I can prove it. Shall call at their hut at half past one, then
          tell the village. Expect no trouble.
        note: >-
          The Major's last entry forgives all cheating, but says he would visit one steward's hut at
          lunchtime and then expose them for being married to two people.
