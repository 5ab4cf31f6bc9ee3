# Mrs Crabtree. Her confession opens the diary, by accident. She slips toward a sailor and her stamp sales.
clues:
  postmistress_hut:
    when:
      - ask postmistress about alibi
      - ask postmistress about sideshows
      - ask postmistress about rota
    label: Mrs Crabtree's alibi
    called: [Mrs Crabtree's hut, Crabtree's hut, the postmistress's hut]
    aloud: [which hut did you have, what hut did you have, which hut was yours, which hut key, what hut key,
      which key did you, which key do you, what key did you, what key do you, which key was yours,
      which key you had, which door key, which hut you end up, which hut you get, which hut were you,
      were you in apple, were you in fortune, were you in Punch, did you go into apple, did you go into fortune,
      did you go into Punch, you been in apple, you been in fortune, you been in Punch, was apple yours,
      was fortune yours, was Punch yours, did you have apple, did you have fortune, did you have Punch,
      you had apple hut, you had fortune hut, you had Punch hut]
    time: "13:00 to 14:00"
    versions:
      postmistress_fortunes:
        in: [A, C, E]
        lie: E
        where: {postmistress: fortune telling}
        say: >-
          Not where the rota says, dear. The keys had lost their labels, and mine opened the fortune telling. I
          am thought to be uncanny. I stayed until two, and for once in my life I saw nobody else's business.
        note: >-
          Mrs Crabtree claims that her unlabelled key opened the fortune telling hut, and that she stayed there from
          one until two.
      postmistress_apples:
        in: [B, D, F]
        lie: B
        where: {postmistress: apple bobbing}
        say: >-
          Not where the rota says, dear. The keys had lost their labels, and mine opened the apple bobbing. In
          this good cardigan. I stayed until two, and for once in my life I saw nobody else's business.
        note: >-
          Mrs Crabtree claims that her unlabelled key opened the apple bobbing hut, and that she stayed there from
          one until two.

  postmistress_discreet:
    when: ask postmistress about tea_tent
    finds: diary
    lie: true
    time: "12:55"
    where: {postmistress: the tea tent}
    label: Mrs Crabtree's claim that she never pries
    say: >-
      He lunched early, and left his diary lying about, just as we came for our keys. It is not fair on people.
      You would not leave a chop in front of a spaniel. Naturally I never went near it.
    note: >-
      Mrs Crabtree says the Major left his diary in the tea tent as she fetched her key, just before one, and claims
      she never went near it.
    too_late:
      after: postmistress_admits
      say: >-
        He lunched early, and left that diary lying about, just as we came for our keys. You would not leave a
        chop in front of a spaniel, and then blame the spaniel.
      note: >-
        Mrs Crabtree no longer denies touching the diary, which the Major left in the tea tent as she fetched her
        key, just before one.

  postmistress_admits:
    when:
      - show diary to postmistress
      - show gardener_on_postmistress to postmistress
      - show vicar_on_postmistress to postmistress
    breaks: postmistress_discreet
    label: Mrs Crabtree's confession about the diary
    aloud: [glued, glue page, stuck page, sealed diary, jam in diary, jam on diary, shop bought, jam from shop,
      snooped, read diary, open diary, unstick, sticky, you pried, you do pry, open page, steam page, page unstuck,
      diary don't want me see]
    say: >-
      The diary fell open, dear. I only look at things in case there is news from Portsmouth, which Mr Crabtree must
      never see. The Major had put that my prize jam comes from a shop, and I happened to be holding the jar. Only
      steam will shift it, and a count of nine, the same as for letters. Oh. Forget I said letters.
    note: Mrs Crabtree admits gluing the diary with her shop bought jam, and lets slip that steam will open the page.
    too_late:
      after: last_entry
      say: >-
        He had put that my jam comes from a shop, so I sealed it. I only look at things in case they are from
        Portsmouth. And now you have steamed it. Some people have no respect for privacy.
      note: Mrs Crabtree admits gluing the diary with her shop bought jam, and watches for anything from Portsmouth.

  postmistress_on_shoe:
    when: ask postmistress about shoe
    free: true
    say: >-
      One shoe, dear. In front of the onions. He would have taken marks off. Wherever the other one is, that is
      where he was posted. As to who sent him, when a parcel has lost its label, I deliver all the others, and
      see who is still waiting.
    note: >-
      Mrs Crabtree thinks the missing shoe will be wherever the Major really died, and says she traces an
      unlabelled parcel by delivering all the others first.
    too_late:
      after: huts_opened or tub_used or ball_used or string_used
      say: >-
        That poor shoe. He had it soled on Monday. It was not my hut, dear, whatever anybody has typed. When a
        parcel has lost its label, I deliver all the others, and see who is still waiting.
      note: >-
        Asked about the shoe, Mrs Crabtree says she traces an unlabelled parcel by delivering all the others
        first.

  postmistress_on_props:
    when:
      - ask postmistress about tub
      - ask postmistress about ball
      - ask postmistress about string
    free: true
    say: >-
      I have always said those sideshows were not nice. Drowning, the occult, and a man who hits his wife. But
      each stayed locked in its own hut, dear. If he met one of them, he went to it.
    note: >-
      Mrs Crabtree says the tub, the ball and the sausages never left their own huts.

  postmistress_on_boards:
    when: ask postmistress about floorboards
    needs: under_boards
    too_soon: I do not discuss floors, dear. And kindly do not ask the vicar. He comes open like a cheap envelope.
    aloud: [hid labels, labels under floor, nothing of yours, cleared out hut, jam labels, where labels,
      labels missing, if you were why sand, if you were why slips, if you were why labels, why hut empty,
      you take from under floor, what did you do with hid, labels under floorboards, everyone else hid,
      others hid why]
    versions:
      postmistress_owns:
        in: [A, C, D, F]
        say: >-
          Those are my labels. Six jars, at one pound ten. I was peeling them when I heard him on the gravel. I
          suppose I must choose between being a fraud and being hanged. Give me a moment.
        note: >-
          Mrs Crabtree says the jam labels are hers, and that she hid them in her hut over lunch.
      postmistress_clean:
        in: [B, E]
        say: >-
          Sand and gambling. Men are so careless. You found nothing of mine, I think? No. I always leave a place
          as I would wish to find it.
        note: >-
          Mrs Crabtree points out that nothing of hers was under any of the floorboards.

  postmistress_vs_gardener:
    when:
      - show gardener_hut to postmistress
      - show gardener_vs_postmistress to postmistress
    label: Mrs Crabtree's reply to Noakes
    aloud: [Noakes says apple, Noakes says fortune, Noakes says Punch, Noakes said apple, Noakes said fortune,
      Noakes said Punch, Noakes told apple, Noakes told fortune, Noakes told Punch, Noakes claims apple,
      Noakes claims fortune, Noakes claims Punch, Noakes says was hut, Noakes says had hut, Noakes claims was hut,
      Noakes claims had hut, Noakes same hut, Noakes both hut, Noakes both been, was Noakes in with you,
      Noakes swears apple, Noakes swears fortune, Noakes swears Punch, Noakes insists apple, Noakes insists fortune,
      Noakes insists Punch, Noakes both apple, Noakes both fortune, Noakes both Punch]
    free: true
    say: >-
      I can answer only for my own hut, dear, and Noakes was not in it. I did try to see, but they will let those
      hedges grow.
    note: Mrs Crabtree says Noakes was not with her, and she could not see the other huts.
    too_late:
      after: [gardener_apples, postmistress_apples]
      say: >-
        The apple bobbing? But that was mine. I have never been shut in a hut with Wilf Noakes, and I should like
        that written down. Two of us, dear, and one key.
      note: Mrs Crabtree insists that she, and not Noakes, had the apple bobbing hut.

  postmistress_vs_vicar:
    when:
      - show vicar_hut to postmistress
      - show vicar_vs_postmistress to postmistress
    label: Mrs Crabtree's reply to the vicar
    aloud: [vicar says apple, vicar says fortune, vicar says Punch, vicar said apple, vicar said fortune,
      vicar said Punch, vicar told apple, vicar told fortune, vicar told Punch, vicar claims apple,
      vicar claims fortune, vicar claims Punch, vicar says was hut, vicar says had hut, vicar claims was hut,
      vicar claims had hut, vicar same hut, vicar both hut, vicar both been, was vicar in with you,
      vicar swears apple, vicar swears fortune, vicar swears Punch, vicar insists apple, vicar insists fortune,
      vicar insists Punch, vicar both apple, vicar both fortune, vicar both Punch]
    free: true
    say: >-
      The vicar was not in with me, dear, and I could not see where he went. I stood on a chair, but it was no good.
    note: Mrs Crabtree says the vicar was not with her, and she could not see the other huts.
    too_late:
      after: [postmistress_fortunes, vicar_fortunes]
      say: >-
        The fortune telling? But that was mine. And him in holy orders. Two of us, dear, and one key. You must
        decide which has the honest face.
      note: Mrs Crabtree insists that she, and not the vicar, had the fortune telling hut.

  postmistress_on_victim:
    when: ask postmistress about victim
    free: true
    say: >-
      A lonely man. In every morning for one stamp. Then this month, three long envelopes. One from the bank,
      one from the registry of births, and one from an archdeacon. All sealed with wax. Wax, dear. I thought it
      showed a nasty, suspicious mind.
    note: >-
      Mrs Crabtree says the Major had sealed letters this month from the bank, the registry of births and an
      archdeacon.

  postmistress_on_self:
    when: ask postmistress about postmistress
    free: true
    say: >-
      Twenty six years behind that counter. They have shut every other post office in the valley, but we sell
      such a remarkable number of stamps. I sort the letters myself, before Mr Crabtree is up. I like to be the
      first to see what has come.
    note: >-
      Mrs Crabtree says her post office survives on remarkable stamp sales, and she sorts the letters before her
      husband wakes.

  postmistress_on_handbag:
    when: ask postmistress about handbag
    aloud: [married sailor, sailor husband, buy own stamps, bought own stamps]
    say: >-
      You have been looking in my bag. What a low thing to do. The stamps are an investment. And the sailor is a
      cousin, dear. We were passing a church, and somebody threw a pudding.
    note: >-
      Mrs Crabtree calls the stamps an investment, and the sailor a cousin.

  postmistress_on_marriage:
    when: ask postmistress about marriage
    free: true
    say: >-
      Mr Crabtree is the best husband I have ever had. The best one could have, I mean. Twenty six years, and he
      has never once gone out for cigarettes. As for marrying twice, I expect it is very easily done. One might
      simply not like to mention it.
    note: >-
      Mrs Crabtree calls Mr Crabtree the best husband she has ever had, and thinks marrying twice is easily
      done.

  postmistress_on_fund:
    when: ask postmistress about fund
    say: >-
      We all carried the tin last year, dear. Noakes brought it to me, it slept in my safe, next to the stamps,
      and the vicar took it to the bank. Nobody counted. And I do think stealing is a hard word, if it all stays
      in the village and does somebody good.
    note: >-
      Mrs Crabtree says last year's tin spent a night in her safe, between Noakes and the vicar, and thinks
      stealing a hard word.

  postmistress_on_names:
    when: ask postmistress about names
    say: >-
      I was born Enid over that shop, dear. But I will say this. Wilf Noakes gets nothing from any other Noakes.
      And when I call out, Mr Lovibond, the vicar looks behind him.
    note: >-
      Mrs Crabtree says Noakes gets no family letters, and the vicar does not always answer to his name.

  postmistress_on_rumours:
    when: ask postmistress about rumours
    free: true
    say: >-
      They say one steward has robbed the fund, one has a false name, and one has married twice. In a village with
      one bus. I cannot think who starts these things. I had heard that Noakes takes that bus with a clean collar
      on, and that the vicar has never been seen to meet the bishop.
    note: >-
      Mrs Crabtree has heard that Noakes takes the bus in a clean collar, and that the vicar avoids the bishop.

  postmistress_on_gardener:
    when:
      - ask postmistress about gardener
      - ask postmistress about funnel
      - ask postmistress about nights
    label: Mrs Crabtree's remark about the sand
    say: >-
      I say nothing against Wilf Noakes. I only say that he had a bill in August for twelve stone of sand, and
      has not built anything. And that he sends a birthday card to Gladys every year. With a stamp on, dear. To
      a marrow.
    note: >-
      Mrs Crabtree says Noakes bought twelve stone of sand, and posts a birthday card to Gladys every year.

  postmistress_on_vicar:
    when:
      - ask postmistress about vicar
      - ask postmistress about hymn_book
    finds: hymn_book
    free: true
    label: Mrs Crabtree's remark about the racing paper
    say: >-
      The best vicar we have had. Such short sermons. There is a racing paper inside his church newspaper every
      week, and he keeps the odds in his hymn book. Half the almshouse has new coats. I cannot think where he
      finds the money.
    note: >-
      Mrs Crabtree says the vicar keeps odds in his hymn book, and wonders where he finds the money to pay out.

  postmistress_on_body:
    when:
      - ask postmistress about body
      - ask postmistress about marquee
    free: true
    time: "14:00"
    where: {postmistress: the marquee, victim: the marquee}
    say: >-
      I found him at two, dear, and screamed until the others came. It was meant to look like an accident. But
      he never stood near an exhibit before judging. He thought it gave them hope.
    note: >-
      Mrs Crabtree found the Major in the marquee at two, and says he never went near the exhibits before judging.

  postmistress_on_barrow:
    when: ask postmistress about wheelbarrow
    free: true
    say: >-
      His poor hat. We have all pushed that barrow. I do the Christmas parcels in it. And you could drive a tank
      past those huts, with the loudspeaker playing brass bands from half past one.
    note: >-
      Mrs Crabtree says all three have used the wheelbarrow, and the loudspeaker covered any noise from half
      past one.

answers:
  postmistress:
    did_you_do_it: >-
      Certainly not, dear. I had nothing to do with it, and I am surprised at you. He was my most regular
      customer.
    why_lie:
      - I am hiding nothing, dear. I am discreet, which is quite different. It goes with the position.
      - after: postmistress_admits
        say: >-
          Because I was ashamed, dear. All those years of being asked for the recipe. And a postmistress who
          reads things does not stay a postmistress. Would you have owned up?
    whom_suspect: >-
      I should look at Wilf Noakes, dear. It is his marrow. One does not like to think it of the vicar, though I
      have been trying. I cannot say I saw either of them do it.
    about_you: >-
      I have kept the post office for twenty six years, dear, and I live over it with Mr Crabtree. Pensions,
      parcels and dog licences. Once a year I am a steward, for the fresh air.
    small_talk: >-
      I have had a shock, dear, but I shall manage. It is kind of you to ask. I keep thinking I must put his
      stamp by for the morning.
    what_noticed:
      - >-
        Nothing to speak of at one, dear, and I was listening. I could not see for hedges, and from half past one
        it was all brass bands. No cry and no crash. Then at two I found him.
      - after: tramp_story
        say: >-
          Apart from Noakes's tramp, dear, nothing. It was all hedges and brass bands, until I found him at two.
      - after: gardener_recants
        say: >-
          Hedges and brass bands, dear, and no tramp. Then at two I found him.
    last_saw: >-
      We last spoke just before one, dear, in the tea tent. He had finished his lunch, and said good afternoon
      as though it were a summons. At two I found him in the marquee.
    what_gain:
      - Not a penny, dear. I am down one stamp a day. He has left me nothing, and I should know if he had.
      - after: postmistress_admits
        say: >-
          Nothing, dear. He would have read out my jam from the platform, and I should have had a headache until
          Christmas. One does not do murder over jam.
    shares: >-
      I do not follow the shares, dear. I believe in the savings bank. It is a very neat hand, though. I wish
      more people addressed their parcels like that.
    death_time: >-
      Between one and two, dear. He was perfectly well just before one, and I found him as the church clock
      struck two. I cannot get it closer than that.
    accident:
      - >-
        We should all prefer an accident, dear. But I cannot see him standing still while a marrow fell on him.
        As to what he died of, I did not like to look.
      - after: under_marrow
        say: >-
          No accident, dear, not after what you have uncovered. It was done on purpose, and the marrow put on
          top like a paperweight. Please do not describe it again.
    alarm: >-
      I found him, dear, at two, in the marquee. I saw the legs and screamed, and the other two came running. I
      did not try to move him.
    field:
      - >-
        Nobody else was here, dear. The committee locks the only gate from outside over lunch, so that no one can
        get at the exhibits.
      - after: tramp_story
        say: The only gate was locked from outside, dear. How a tramp got in is Noakes's department.
      - after: gardener_recants
        say: The only gate was locked from outside, dear. It was we three and the Major.
    enemies: >-
      He had no friends, dear, but I never heard anybody threaten him. He once called my sponge a draught
      excluder, and we were cool for a year. That is as far as things go here.
    family: >-
      The Major was a bachelor, with nobody left. Not so much as a Christmas card. His will leaves the cottage
      to the regimental museum, as he often told us. I have just Mr Crabtree at home.
    habits: >-
      Never a day's illness, dear, and never a drink. The army had set him like a clock. He lunched early today,
      on his own cold mutton, and looked as if he had made up his mind to something.
    prizes:
      - >-
        It is only cards and a cup, dear, but people have moved house over it. I enter my damson, and have been
        fortunate. He could not be got at. Several have tried.
      - after: postmistress_admits
        say: >-
          I shall be withdrawing my damson, dear, on grounds of bereavement. It is only cards and a cup. I
          cannot think now why I minded so much.
    stewards: >-
      Noakes, the vicar and myself, dear, year in, year out. We each get one hut ready over lunch. We are on
      very good terms, and never visit.
    village: >-
      Two hundred and six people, dear, and I could give you every address. Nothing has happened here since the
      bus shelter.
    post:
      - >-
        I sort it and I hand it over, dear. What is inside is no business of mine. The Major came in every
        morning, and always counted his change.
      - after: postmistress_on_victim
        say: >-
          I sort it and I hand it over, dear. I could not tell you what was in the Major's long envelopes. That
          is the whole trouble with wax.
      - after: postmistress_admits
        say: >-
          Things do come unstuck in a warm office, dear, and one's eye falls. But I never saw inside the Major's
          letters. He was a very thorough man.
    church: >-
      I go every Sunday, dear, and do the brasses. It is a poor parish, but one is always home in time for the
      joint.
    widow: >-
      Eighty four, dear, and in the almshouses. She would sooner freeze than take charity. She was outside the
      gate all through lunch, worrying about her onions.
    marrow:
      - It is vulgar, dear. Nothing gets to that size on rain water. I should ask myself what it had been fed, and with what.
      - after: gardener_admits
        say: Sand, dear. I always said it had a gritty look. And to call it Gladys, with a wife at home.
    keys: >-
      The labels steamed off, dear. Inferior gum. We each took one and tried the doors, and nobody saw who went
      where.
    tramp:
      - Short, dear. I was told short. I really cannot be answerable for the other two.
      - after: gardener_recants
        say: Not known at this address, dear. I did say that we should have agreed on a height.
    weather: It poured all night, dear, and the field is a disgrace. Nobody has crossed it with clean feet.
    constable: A nice boy. I have known him since his first postal order. He will be some time.
    loudspeaker: Brass bands from half past one, dear, every year. One cannot overhear a thing.
