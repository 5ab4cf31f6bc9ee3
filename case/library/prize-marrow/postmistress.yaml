# Mrs Crabtree. Her secret is the prying, and her confession opens the closer look at the diary.
clues:
  postmistress_hut:
    when: [ask postmistress about alibi, ask postmistress about sideshows, ask postmistress about rota]
    versions:
      postmistress_fortunes:
        in: [A, B, C]
        finds: rota
        say: >-
          I drew the fortune telling, dear. I am thought to be uncanny. There is one key to the hut, and
          it has been round my neck. Do examine the rota. We all signed.
        note: Mrs Crabtree says she had the fortune telling hut and its only key, and hands you the rota to examine.
      postmistress_apples:
        in: [D, E, F]
        finds: rota
        say: >-
          I drew the apple bobbing, dear. In these good shoes. There is one key to the hut, and
          it has been round my neck. Do examine the rota. We all signed.
        note: Mrs Crabtree says she had the apple bobbing hut and its only key, and hands you the rota to examine.

  postmistress_discreet:
    when: ask postmistress about alibi
    finds: diary
    lie: true
    label: Mrs Crabtree's claim that she never pries
    say: And my statement will say that I never went near the Major's diary in the tea tent. I do not pry.
    note: Mrs Crabtree claims she never went near the Major's diary in the tea tent, and does not pry.

  postmistress_admits:
    when:
      - show diary to postmistress
      - show gardener_on_postmistress to postmistress
      - show vicar_on_postmistress to postmistress
      - show vicar_admits to postmistress
    breaks: postmistress_discreet
    label: Mrs Crabtree's confession about the diary
    say: >-
      It fell open. They do, when I am near. He had written that my damson comes from a shop, and I had
      the jar in my hand, and I am afraid I sealed it. Don't pull, dear, you'll tear it. Hold the diary
      over the urn, count nine, and look again. It works on any envelope. So I am told.
    note: >-
      Mrs Crabtree admits she pried and glued the pages with her shop bought jam, and says steam will
      part them, so examine the diary again.

  postmistress_on_victim:
    when: ask postmistress about victim
    finds: diary
    say: >-
      A lonely man. Nothing but seed catalogues for years. Then this month, three long envelopes, all
      official, all sealed with wax. Wax, dear. I thought it showed a nasty, suspicious mind. Whatever
      he learned, it will have gone in his diary.
    note: Mrs Crabtree says the Major had three official letters this month, and kept what he learned in his diary.

  postmistress_on_self:
    when: ask postmistress about postmistress
    say: >-
      Twenty six years behind that counter. They have shut every other post office in the valley, but
      we sell such a remarkable number of stamps. I sort the letters myself, before Mr Crabtree is up.
      I like to be the first to see what has come.
    note: Mrs Crabtree says her post office survives on remarkable stamp sales, and she sorts the letters before her husband wakes.

  postmistress_on_gardener:
    when: [ask postmistress about gardener, ask postmistress about marrow, ask postmistress about funnel]
    label: Mrs Crabtree's remark about the sand
    say: >-
      I say nothing against Wilf Noakes. I only say that he had a bill in August for twelve stone of
      sand, and he has not built anything. You might put that to him.
    note: Mrs Crabtree says Noakes bought twelve stone of sand and built nothing, and suggests putting that to him.

  postmistress_on_vicar:
    when: [ask postmistress about vicar, ask postmistress about hymn_book]
    finds: hymn_book
    label: Mrs Crabtree's remark about the racing paper
    say: >-
      The best vicar we have had. Such short sermons. He takes a church newspaper every week, and there
      is always a racing paper folded inside. Do ask him about that hymn book of his.
    note: Mrs Crabtree says the vicar secretly takes a racing paper, and suggests asking him about his hymn book.

  postmistress_on_body:
    when: [ask postmistress about body, ask postmistress about marquee]
    say: >-
      One shoe, dear. In front of the onions. He would have taken marks off. As for moving the
      marrow, that is Wilf Noakes's department. He got it in there somehow.
    note: Mrs Crabtree says Noakes is the one to tackle about moving the marrow.

  postmistress_on_barrow:
    when: ask postmistress about wheelbarrow
    say: >-
      We have all pushed it. I do the Christmas parcels in it. And you could drive a tank past those
      huts unheard, with the loudspeaker playing brass bands all through lunch.
    note: Mrs Crabtree says all three have used the wheelbarrow, and the loudspeaker covered any noise over lunch.

  postmistress_on_tea:
    when: ask postmistress about tea_tent
    finds: diary
    say: >-
      He lunched there until one, and left his diary lying about for anyone to see. It is not fair on
      people. You would not leave a chop in front of a spaniel.
    note: Mrs Crabtree says the Major left the tea tent at one, and that leaving his diary there was an unfair temptation.

  postmistress_on_rumours:
    when: ask postmistress about rumours
    say: >-
      A thief, an impostor and a bigamist. In a village with one bus. I cannot think who starts these
      things. Only his diary could tell you which is true, dear.
    note: Mrs Crabtree says only the diary can tell which rumour is true.

  postmistress_on_wound:
    when: ask postmistress about body
    needs: under_marrow
    say: And now you have seen the rest of him. Delivered to the wrong address, dear. One always asks where it was posted.
    note: Mrs Crabtree suggests working out where the Major was sent from.
