# Noakes. His secret is the sand, and his confession opens the closer look at the body.
clues:
  gardener_hut:
    when: [ask gardener about alibi, ask gardener about sideshows, ask gardener about rota]
    versions:
      gardener_apples:
        in: [A, B, C]
        finds: rota
        say: >-
          Apple bobbing hut, that's what I drew. Only the one key, and it's not left my weskit. Here,
          have a look at the rota. We all signed it.
        note: Noakes says he had the apple bobbing hut and its only key, and hands you the rota to examine.
      gardener_punch:
        in: [D, E, F]
        finds: rota
        say: >-
          Punch and Judy, that's what I drew. Only the one key, and it's not left my weskit. Here,
          have a look at the rota. We all signed it.
        note: Noakes says he had the Punch and Judy hut and its only key, and hands you the rota to examine.

  gardener_honest:
    when: ask gardener about alibi
    lie: true
    label: Noakes's claim that the marrow is honest
    say: And what I'll be telling the constable is, that marrow's all marrow, and he'll need a crane.
    note: Noakes claims the marrow is all marrow, and cannot be shifted without a crane.

  gardener_admits:
    when:
      - show funnel to gardener
      - show marrow to gardener
      - show postmistress_on_gardener to gardener
      - show vicar_on_gardener to gardener
    needs: funnel or marrow_look or postmistress_on_gardener or vicar_on_gardener
    too_soon: Honest as the day, she is. You go and look at her before you come casting doubts.
    breaks: gardener_honest
    label: Noakes's confession about the sand
    say: >-
      Keep your voice down. All right. She's hollow. She's two stone of marrow and twelve of sand. I've
      never had what you'd call the knack. There's a cork, hid under the stalk. Pull that and she'll
      empty, and you can have a proper look at the body. Only be gentle. None of this is her fault.
    note: >-
      Noakes admits the marrow is full of sand and drains by a hidden cork, so you can now examine the
      body properly.

  gardener_on_victim:
    when: ask gardener about victim
    finds: diary
    say: >-
      Thirty years he judged this show, and the best he ever said of anything was, adequate. He'd find
      the maggot in a wax apple. Folk were the same to him. He'd turn you over to see your bad side,
      and then it went in that diary.
    note: Noakes says the Major hunted for faults in people as in fruit, and put them in his diary.

  gardener_on_self:
    when: ask gardener about gardener
    say: >-
      Son of the soil, they call me. Ne'er cast a clout, and so forth. Three nights a week I'm out till morning,
      sitting up with Gladys. It's there on the marrow's card, Gladys. The wife's very good about it.
    note: Noakes is known as a son of the soil, and spends three nights a week with Gladys, which is his marrow's name.

  gardener_on_postmistress:
    when: [ask gardener about postmistress, ask gardener about diary]
    finds: diary
    label: Noakes's remark about the damson jam
    say: >-
      Eleven firsts for damson, Enid Crabtree's had, and not a damson tree to her name. And she's been
      eyeing the Major's diary all morning like a thrush with a snail. You wave that diary at her.
    note: Noakes says Mrs Crabtree has no damson tree and was eyeing the diary, and suggests showing it to her.

  gardener_on_vicar:
    when: [ask gardener about vicar, ask gardener about hymn_book]
    label: Noakes's remark about the bets
    say: >-
      Lovely man. You slip him a pound after evensong, and say, hymn number four, each way. He does his
      adding up behind the tea urn. Sees a fair bit from there. You tell him I told you.
    note: Noakes says the vicar takes bets, and sees a good deal from behind the tea urn.

  gardener_on_body:
    when: [ask gardener about body, ask gardener about marquee]
    say: >-
      That trestle would have held a bullock. It never went down by itself. And I don't hold with folk
      poking about in that marquee. Specially not behind the leeks.
    note: Noakes says the trestle never fell by itself, and would rather you did not look behind the leeks in the marquee.

  gardener_on_barrow:
    when: ask gardener about wheelbarrow
    say: >-
      Parish barrow. Runs so sweet a child could shift a pig in it. And who looks twice at a barrow
      with a sack over, on show day? You'd think, there goes somebody's pumpkin.
    note: Noakes says anyone could have pushed the wheelbarrow, and nobody would look twice on show day.

  gardener_on_tea:
    when: ask gardener about tea_tent
    say: I don't go in. They make you wipe your boots. The Major had his dinner there, scribbling away.
    note: Noakes says the Major sat writing over his lunch in the tea tent.

  gardener_on_rumours:
    when: ask gardener about rumours
    say: >-
      Rumours is like bindweed. Pull one, and up comes half the parish. If he got to the root of any,
      that'll be in his diary.
    note: Noakes says that if any rumour proved true, the Major's diary will say so.

  gardener_on_wound:
    when: ask gardener about body
    needs: under_marrow
    say: So it weren't the marrow. I'm glad for her sake. That come out of one of the huts, that did.
    note: Noakes agrees that whatever killed the Major came from one of the huts.
