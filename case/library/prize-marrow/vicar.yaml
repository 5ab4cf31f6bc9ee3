# Lovibond. His confession opens the floorboards. He slips toward a racecourse and money he should not have.
clues:
  vicar_hut:
    when:
      - ask vicar about alibi
      - ask vicar about sideshows
      - ask vicar about rota
    label: the vicar's alibi
    called: [the vicar's hut, Lovibond's hut]
    aloud: [which hut did you have, what hut did you have, which hut was yours, which hut key, what hut key,
      which key did you, which key do you, what key did you, what key do you, which key was yours,
      which key you had, which door key, which hut you end up, which hut you get, which hut were you,
      were you in apple, were you in fortune, were you in Punch, did you go into apple, did you go into fortune,
      did you go into Punch, you been in apple, you been in fortune, you been in Punch, was apple yours,
      was fortune yours, was Punch yours, did you have apple, did you have fortune, did you have Punch,
      you had apple hut, you had fortune hut, you had Punch hut]
    time: "13:00 to 14:00"
    versions:
      vicar_punch:
        in: [A, B, F]
        lie: F
        where: {vicar: Punch and Judy}
        say: >-
          The rota proposes, but the keys had no labels. The lot fell upon me for Punch and Judy. A troubled
          marriage. I remained within until two, and saw neither of my colleagues.
        note: >-
          The vicar claims that his unlabelled key opened the Punch and Judy hut, and that he stayed there from one
          until two.
      vicar_fortunes:
        in: [C, D, E]
        lie: C
        where: {vicar: fortune telling}
        say: >-
          The rota proposes, but the keys had no labels. The lot fell upon me for fortune telling. Don't tell
          the bishop. I remained within until two, and saw neither of my colleagues.
        note: >-
          The vicar claims that his unlabelled key opened the fortune telling hut, and that he stayed there from one
          until two.

  vicar_unworldly:
    when: ask vicar about tea_tent
    finds: hymn_book
    lie: true
    label: the vicar's claim to have no interest
    say: >-
      A place of great peace. I go there to get away from all the talk of who will win, in which I have no stake
      whatever. If you should come across a hymn book, there is no need to open it. The tunes are the usual
      ones.
    note: >-
      The vicar claims to have no stake in the show, and would rather you did not open his hymn book.
    too_late:
      after: vicar_admits
      say: >-
        I think of it as my office. The steam keeps people from lingering. It had the labels off the hut keys by
        eleven, which I should have made six to four.
      note: >-
        The vicar no longer claims to have no stake in the show.

  # Guilty or not, he gives the floorboards away by accident.
  vicar_admits:
    when:
      - show hymn_book to vicar
      - show gardener_on_vicar to vicar
      - show postmistress_on_vicar to vicar
    breaks: vicar_unworldly
    finds: [floorboards, hymn_book]
    label: the vicar's confession about the bets
    aloud: [taking bets, running book, betting book, bookmaker, bookie, betting on show, gambling, you bet,
      bets in margins, your bets]
    say: >-
      Ah. Found out. I take bets. The book loses heavily, but the Lord provides, or somebody does. What a relief to
      confess! No more hiding one's little secret under one's own hut floor, as we all did today. One presses the
      rusty nail, and up comes the board. Oh dear. I seem to have confessed for three.
    note: >-
      The vicar admits taking bets, and lets slip that each steward hid a secret under their own hut's floorboards,
      which lift when a rusty nail is pressed.
    too_late:
      after: under_boards
      say: >-
        I take bets, and lose heavily. We each have our little secret, and we each pop it under our own floor
        when the Major is about.
      note: The vicar admits taking bets, and says each steward hid their own small secret under their own hut's floor.

  vicar_on_shoe:
    when: ask vicar about shoe
    free: true
    say: >-
      Put off thy shoes, it says somewhere. But both, I think. That field is very heavy going, and he cannot
      have hopped. I fear he was carried over the last furlong.
    note: >-
      The vicar thinks the Major lost his shoe elsewhere and was carried to the marquee.
    too_late:
      after: huts_opened or tub_used or ball_used or string_used
      say: >-
        Oh dear. So he was carried over the last furlong. It was not in my hut, I do assure you. Though I see
        that we shall all say so, and that two of us will be telling the truth. As a congregation goes, that is
        rather good.

  vicar_on_props:
    when:
      - ask vicar about tub
      - ask vicar about ball
      - ask vicar about string
    free: true
    say: >-
      Baptism, prophecy and marriage. I have often thought the sideshows cover most of my work. None of them has
      left its hut today. I never saw them as weapons, but one doesn't, I suppose, until the moment.
    note: >-
      The vicar says the tub, the ball and the sausages never left their own huts.

  vicar_on_floors:
    when: ask vicar about floorboards
    free: true
    say: >-
      Did I mention floorboards? I am sworn to silence, and I shall be a rock. Unless I were found out in something.
      A hymn book, say. I go all to pieces once I am found out.
    note: The vicar will not speak of the floorboards, and is uneasy about his hymn book.
    too_late:
      after: vicar_admits
      say: >-
        Betting slips are my little secret, and under the floor is where we keep such things. Press the rusty nail,
        and up it all comes. Seek, and ye shall find. That is why I so rarely recommend it.
      note: The vicar says each hut's floorboard lifts when a rusty nail is pressed.

  vicar_on_boards:
    when: ask vicar about floorboards
    needs: under_boards
    aloud: [hid slips, slips under floor, nothing of yours, cleared out hut, betting slips, where slips,
      slips missing, if you were why sand, if you were why slips, if you were why labels, are slips yours,
      you put slips, why hut empty, you take from under floor, what did you do with hid, slips under floorboards,
      everyone else hid, others hid why]
    versions:
      vicar_owns:
        in: [A, B, D, E]
        say: >-
          The slips are mine. I was settling the onions when I heard his step. I have often preached that our
          sins will find us out, but I never knew they could give one an alibi.
        note: >-
          The vicar says the betting slips are his, and that he hid them in his hut over lunch.
      vicar_clean:
        in: [C, F]
        say: >-
          Sand, and shop jam. Poor souls. And nothing of mine at all, you see. Not a slip. Ah. That is not as
          good as it sounded, is it?
        note: >-
          The vicar points out that nothing of his was under any of the floorboards.

  vicar_vs_gardener:
    when:
      - show gardener_hut to vicar
      - show gardener_vs_vicar to vicar
    label: the vicar's reply to Noakes
    aloud: [Noakes says apple, Noakes says fortune, Noakes says Punch, Noakes said apple, Noakes said fortune,
      Noakes said Punch, Noakes told apple, Noakes told fortune, Noakes told Punch, Noakes claims apple,
      Noakes claims fortune, Noakes claims Punch, Noakes says was hut, Noakes says had hut, Noakes claims was hut,
      Noakes claims had hut, Noakes same hut, Noakes both hut, Noakes both been, was Noakes in with you,
      Noakes swears apple, Noakes swears fortune, Noakes swears Punch, Noakes insists apple, Noakes insists fortune,
      Noakes insists Punch, Noakes both apple, Noakes both fortune, Noakes both Punch]
    free: true
    say: >-
      Noakes was not with me, and I did not see where he went. Beyond that I must remain agnostic. It is roughly my
      position on most things.
    note: The vicar says Noakes was not with him, and he did not see where Noakes went.
    too_late:
      after: [gardener_punch, vicar_punch]
      say: >-
        Punch and Judy? But I was there myself. Where two or three are gathered together, one generally notices. It
        is his word or mine, I am afraid. Evens.
      note: The vicar insists that he, and not Noakes, had the Punch and Judy hut.

  vicar_vs_postmistress:
    when:
      - show postmistress_hut to vicar
      - show postmistress_vs_vicar to vicar
    label: the vicar's reply to Mrs Crabtree
    aloud: [Crabtree says apple, Crabtree says fortune, Crabtree says Punch, Crabtree said apple,
      Crabtree said fortune, Crabtree said Punch, Crabtree told apple, Crabtree told fortune, Crabtree told Punch,
      Crabtree claims apple, Crabtree claims fortune, Crabtree claims Punch, Crabtree says was hut,
      Crabtree says had hut, Crabtree claims was hut, Crabtree claims had hut, Crabtree same hut, Crabtree both hut,
      Crabtree both been, was Crabtree in with you, Crabtree swears apple, Crabtree swears fortune,
      Crabtree swears Punch, Crabtree insists apple, Crabtree insists fortune, Crabtree insists Punch,
      Crabtree both apple, Crabtree both fortune, Crabtree both Punch]
    free: true
    say: >-
      I can speak only for my own hut. I did not see Mrs Crabtree, which is always a restful hour.
    note: The vicar says Mrs Crabtree was not with him, and he did not see where she went.
    too_late:
      after: [postmistress_fortunes, vicar_fortunes]
      say: >-
        The fortune telling? But I was there myself, and quite alone. One of us is bearing false witness. It is a
        two horse race, and I cannot decently offer you a price.
      note: The vicar insists that he, and not Mrs Crabtree, had the fortune telling hut.

  vicar_on_victim:
    when: ask vicar about victim
    free: true
    say: >-
      A just man. It made him very hard to be near. A small cheat he would simply announce from the platform.
      But with a serious sinner he always called first, alone, to say it to their face. I did suggest that this
      was unwise.
    note: >-
      The vicar says the Major announced small cheats in public, but always called on a serious sinner alone.

  vicar_on_self:
    when: ask vicar about vicar
    free: true
    say: >-
      I came nine years ago, on a wet night, and they were so pleased to see me. It is a poor parish, and too
      proud for charity. One does what one can. As Saint Paul says. Or one of those.
    note: >-
      The vicar came nine years ago, says the parish is too proud for charity, and is hazy about scripture.

  vicar_on_names:
    when: ask vicar about names
    aloud: [not real vicar, fake vicar]
    say: >-
      Simon Lovibond. It is sewn into the coat, if you care to look. I was trained at, oh, one of the big ones.
      Near Kempton Park. What is a name, after all? It is the form that counts.
    note: >-
      The vicar says his name is sewn into his coat, and cannot recall where he trained.

  vicar_on_fund:
    when: ask vicar about fund
    finds: widow
    say: >-
      Last year the tin went from Noakes to Mrs Crabtree's safe, and next morning I walked it to the bank. It is
      a long way, and it goes past the almshouses. Three thousand pounds lying idle for a new marquee, and Widow
      Ames with no coal. One cannot help doing the sum.
    note: >-
      The vicar walked last year's tin from Mrs Crabtree's safe to the bank, and thinks the fund would be better
      spent on Widow Ames.

  vicar_on_marriage:
    when: ask vicar about marriage
    free: true
    say: >-
      I have never had a runner myself. But when I come to the part about any just impediment, Mrs Crabtree has
      a coughing fit. And Noakes knows the responses better than I do. Like a man who has kept in practice.
    note: >-
      The vicar is unmarried, and has noticed both Mrs Crabtree and Noakes behaving oddly at weddings.

  vicar_on_rumours:
    when: ask vicar about rumours
    say: >-
      A thief, an impostor and a bigamist, they say, all among the stewards. Seldom does more than one come home.
      People will wonder how the post office pays, and why our gardener has such soft hands. I discourage wondering.
      It so soon gets round to oneself.
    note: >-
      The vicar says people wonder how the post office pays, and why Noakes has such soft hands.

  vicar_on_gardener:
    when:
      - ask vicar about gardener
      - ask vicar about funnel
      - ask vicar about shares
    free: true
    label: the vicar's remark about the leaking marrow
    say: >-
      We are warned against building upon sand. I helped Noakes carry that marrow in, and afterwards I had to
      empty my shoes. He dropped it on his foot, and said, oh, I say, how perfectly bloody. Then he saw me, and
      said, ar.
    note: >-
      The vicar says the marrow leaked sand into his shoes, and that Noakes loses his accent when hurt.

  # He has not read the diary.
  vicar_on_postmistress:
    when:
      - ask vicar about postmistress
      - ask vicar about diary
    finds: diary
    free: true
    label: the vicar's remark about the damp letters
    say: >-
      She takes such an interest. My letters all arrive damp, and anything with a naval postmark she has to sit down
      for. I saw her gum up the Major's diary with jam. I expect it is only about the jam. If anybody can get it
      open again, she can.
    note: The vicar saw Mrs Crabtree glue up the diary, and thinks that she could open it again.
    too_late:
      after: last_entry
      say: >-
        She takes such an interest. My letters all arrive damp, and anything with a naval postmark she has to
        sit down for. I saw her gum up the Major's diary with jam. I had supposed it was only about the jam.
      note: >-
        The vicar saw Mrs Crabtree glue the diary, and says that naval postmarks upset her.

  vicar_on_body:
    when:
      - ask vicar about body
      - ask vicar about marquee
    free: true
    say: >-
      I said a few words over the legs. Somebody would like us to call it an act of God. But I know His work,
      and He does not kick trestles.
    note: >-
      The vicar believes that somebody staged the accident in the marquee.

  vicar_on_barrow:
    when: ask vicar about wheelbarrow
    free: true
    say: >-
      It is held in common, like the goods of the early church. And that is his hat. But why move a man at all?
      Unless the place where he lay would tell you whose guest he had been.
    note: >-
      The vicar suggests the Major was moved because the place where he died would name his killer.

answers:
  vicar:
    did_you_do_it: No. Oh dear, no. I quite see that you have to ask, but I had no part in it.
    why_lie:
      - Hiding? Nothing that need trouble you, I hope. One hears so many confidences that one gets a furtive look.
      - after: vicar_admits
        say: >-
          I was afraid of being stopped. A vicar may not take bets, and it gives so much pleasure to people who
          have very little. And to me. I am afraid I love it.
    whom_suspect:
      - >-
        It must be Noakes or Mrs Crabtree, and I am fond of them both. I suppose one thinks first of the man
        with the marrow. But I have no grounds at all.
      - after: vicar_admits
        say: >-
          Speaking professionally, I should make it evens Noakes and evens Mrs Crabtree. I saw neither of them
          do it. It is not a race I care to have anything on.
    about_you: >-
      I have been here nine years, and live alone at the vicarage. I take the services and visit the old people.
      I have never been so happy anywhere.
    small_talk: >-
      How kind. I am rather shaken, to be truthful. People keep looking to me for something comforting, and all
      I can think of is tea.
    what_noticed:
      - >-
        No cry, and no crash. The hedges shut one in so, and the loudspeaker began at half past one. The first I
        knew of any trouble was Mrs Crabtree's scream, at two.
      - after: tramp_story
        say: >-
          Leaving the tramp aside, as I should like to, nothing. The band drowned everything until Mrs Crabtree
          screamed.
      - after: gardener_recants
        say: >-
          No cry, no crash and no tramp. Only the band, and then the scream.
    last_saw: >-
      Our last words were in the tea tent, just before one. I said it had turned out fine, and he said that
      remained to be seen. I wish I had thought of something better.
    what_gain:
      - >-
        Nothing whatever. He has left nothing to me or to the church. I get a funeral to take, and I am not at
        my best at them.
      - after: vicar_admits
        say: >-
          Nothing. With no judge there is no result, and I shall have to return every stake. He might have named
          me from the platform, but one survives that.
    nights: >-
      Noakes tells us that he sits up with his marrow. I have never gone to look. It is more devotion than I get
      at evensong, and I try not to be envious.
    death_time: >-
      Between one and two, I am afraid. He was alive in the tea tent just before one, and he was found at two.
      None of us will own to knowing it more exactly.
    accident:
      - >-
        I should dearly like it to be an accident, but I cannot manage to believe it. How he died I cannot tell
        you. So little of him is on view.
      - after: under_marrow
        say: >-
          It was murder, I am afraid, and the marrow was an afterthought. You have seen what was done to him. I
          had rather not look.
    alarm: >-
      Mrs Crabtree found him, at two. Noakes and I came at the scream. We left him as he lay, having very little
      choice.
    field:
      - >-
        There is only the one gate, and the committee locks it from outside over lunch. There was nobody here
        except ourselves.
      - after: tramp_story
        say: The one gate was locked, and the hedge is impassable. It does make a tramp rather a matter of faith.
      - after: gardener_recants
        say: The one gate was locked. There was nobody here except ourselves, I am afraid.
    enemies: >-
      He was not loved, but I knew of no threats. He and I differed only about the hymns, which he timed. Most
      people simply crossed the road.
    family: >-
      The Major never married, and had outlived everyone. His will leaves what little there is to the regimental
      museum. I have no family here myself. I used to think we might have been friends.
    habits: >-
      He was in excellent health, and drank only water. Thirty years out of the army, and still on parade. He
      lunched early today, alone, and I thought he looked grim, even for him.
    prizes:
      - >-
        A cup, I believe, and some coloured cards. I enter nothing, and who wins is all one to me. He judged
        very fairly. It was much resented.
      - after: vicar_admits
        say: >-
          I did follow it rather closely, yes. The marrow was a hot favourite, and the onions wide open. I never
          tried to sway him. One might as well have leaned on the war memorial.
    stewards: >-
      Noakes, Mrs Crabtree and I, every year. We each make one hut ready over lunch. I have always thought us a
      happy little band, and now one of us has done this.
    village: A small place, and not well off. But they are the kindest people, so long as one keeps off vegetables.
    church: >-
      It is small and damp, and I am devoted to it. We get forty on a good Sunday. The bishop is a very busy
      man, and I try never to trouble him.
    widow:
      - >-
        A dear soul, eighty four, in the almshouses. She has almost nothing, and will not be helped. She was
        outside the gate with the rest.
      - after: vicar_admits
        say: >-
          She had fifty to one on her onions, and I paid up like a lamb. She will not take a gift, you see. She
          has nothing to do with this. She was outside the gate.
    marrow:
      - A wonder of creation. Though I do not recall that creation rustles so, when one tips it.
      - after: gardener_admits
        say: Poor Noakes. She was such a hot favourite, too. It is the first I ever knew to fail at the weigh-in.
    keys: The labels had come off, so we drew lots, like the apostles. None of us saw which door the others opened.
    handbag: Mrs Crabtree's, I think. I have never looked in a lady's handbag. One has enough to forgive.
    tramp:
      - I did not so much see him as agree to him. Please do not ask me his height again.
      - after: gardener_recants
        say: There was no tramp, I am ashamed to say. I had grown quite fond of him. I had been going to find him some boots.
    weather: Heavy going, after a wet night. Soft in places. I mean that the field is muddy.
    constable: An excellent young man, but not a stayer. It is seven miles, and he will be walking the last four.
    loudspeaker: It strikes up by itself at half past one. After that one would not hear the last trump.
    post: Mrs Crabtree sees to all that. She is most attentive. Sometimes she tells one the news before one has opened it.
