# Noakes. His confession opens the body. He slips toward a second wife and a life in banking.
clues:
  gardener_hut:
    when:
      - ask gardener about alibi
      - ask gardener about sideshows
      - ask gardener about rota
    label: Noakes's alibi
    called: [Noakes's hut, the gardener's hut]
    aloud: [which hut did you have, what hut did you have, which hut was yours, which hut key, what hut key,
      which key did you, which key do you, what key did you, what key do you, which key was yours,
      which key you had, which door key, which hut you end up, which hut you get, which hut were you,
      were you in apple, were you in fortune, were you in Punch, did you go into apple, did you go into fortune,
      did you go into Punch, you been in apple, you been in fortune, you been in Punch, was apple yours,
      was fortune yours, was Punch yours, did you have apple, did you have fortune, did you have Punch,
      you had apple hut, you had fortune hut, you had Punch hut]
    time: "13:00 to 14:00"
    versions:
      gardener_apples:
        in: [B, C, D]
        lie: D
        where: {gardener: apple bobbing}
        say: >-
          Never mind no rota. Them keys had no labels, and mine fitted the apple bobbing. So there I stopped,
          all dinner time, with the door shut. Never saw where the others went.
        note: >-
          Noakes claims that his unlabelled key fitted the apple bobbing hut, and that he stayed there from one
          until two.
      gardener_punch:
        in: [A, E, F]
        lie: A
        where: {gardener: Punch and Judy}
        say: >-
          Never mind no rota. Them keys had no labels, and mine fitted the Punch and Judy. So there I stopped,
          all dinner time, with the door shut. Never saw where the others went.
        note: >-
          Noakes claims that his unlabelled key fitted the Punch and Judy hut, and that he stayed there from one
          until two.

  gardener_honest:
    when:
      - ask gardener about marquee
    lie: true
    label: Noakes's claim that the marrow is honest
    say: >-
      That trestle would have held a bullock. It never went down by itself. But you'll not get at him without a
      crane. She's solid marrow, right through. Rain water and kindness, that's all she's had.
    note: >-
      Noakes says the trestle never fell by itself, and claims the marrow is solid right through.
    too_late:
      after: gardener_admits
      say: >-
        That trestle would have held a bullock, sand or no sand. It never went down by itself. Somebody wanted
        Gladys to take the blame.
      note: >-
        Noakes says the trestle never fell by itself, and no longer claims that the marrow is solid.

  # The marrow alone does not open this, or every polite question about Gladys would.
  gardener_admits:
    when:
      - show funnel to gardener
      - show postmistress_on_gardener to gardener
      - show vicar_on_gardener to gardener
      - show gardener_honest to gardener
    needs: funnel or postmistress_on_gardener or vicar_on_gardener
    too_soon: Solid marrow, I said, and you've found nothing in that marquee to say different.
    breaks: gardener_honest
    finds: nights
    label: Noakes's confession about the sand
    aloud: [sand, sandy, stuffed marrow, fake marrow, hollow marrow, weighted marrow, marrow heavy, so heavy, too heavy,
      beach, hiss, you cheat, cheated marrow, tampered marrow, filled marrow, inside marrow, what is in marrow,
      not honestly grown, isn't honestly grown, lying marrow, lied marrow, rigged marrow, drain marrow, empty marrow]
    say: >-
      All right! She's two stone of marrow and twelve of sand. One had rather overstated the assets. I mean, ar.
      I never had the time, what with my nights being took up. There, that's her cork out. You can move her off him now.
      Not a word to the wife. Nor to Gladys.
    note: >-
      Noakes admits he filled the marrow with sand, and drains it so that it can be moved off the body.
    too_late:
      after: under_marrow
      say: >-
        I've owned to it. Two stone of marrow and twelve of sand, and a spare bag for topping up. I never had the
        time, what with my nights being took up.
      note: Noakes admits filling the marrow with sand, and says that his nights are taken up.

  gardener_recants:
    when:
      - ask gardener about tramp
      - show tramp_story to gardener
    needs: [tramp_story, huts_opened or tub_used or ball_used or string_used or under_boards]
    free: true
    too_soon: >-
      Tall, he were. Short in places. He went off over the hedge, and never went near them huts. I'm very clear on
      that part.
    label: Noakes's confession about the tramp
    aloud: [no tramp, made up, made him up, invented, wasn't any tramp, never any tramp, lie about tramp,
      make up tramp]
    say: >-
      All right, there weren't no tramp. We got him up between us, behind the tea tent, to keep you out of them
      huts. Shame, really. Vicar had give him a dog.
    note: Noakes admits that the three stewards invented the tramp, to keep you out of the huts.

  gardener_on_shoe:
    when: ask gardener about shoe
    free: true
    say: >-
      It's not in that marquee, and he tied double knots. A shoe like that don't drop off. That's been kicked off,
      by a man as was objecting to something.
    note: >-
      Noakes says the Major tied double knots, and must have lost his shoe in a struggle.
    too_late:
      after: huts_opened or tub_used or ball_used or string_used
      say: >-
        That shoe fair turns me up. Double knots, he tied. That's been kicked off, by a man as was objecting to
        something. But it weren't in my hut, and I'll swear that on any book you like.

  gardener_on_props:
    when:
      - ask gardener about tub
      - ask gardener about ball
      - ask gardener about string
    free: true
    say: >-
      Apple tub, crystal ball and Punch's sausages. All these years they've been harmless. They was each locked in
      their own hut, and you'd not carry one about the field without looking a fool.
    note: >-
      Noakes says the tub, the ball and the sausages were each locked in their own hut.

  gardener_on_boards:
    when: ask gardener about floorboards
    needs: under_boards
    too_soon: Boards is boards, and you'll get no more from me. It's Vicar as can't keep a secret.
    aloud: [hid sand, sand under floor, nothing of yours, cleared out hut, bag sand, where sand, sand missing,
      spare sand, if you were why sand, if you were why slips, if you were why labels, why hut empty,
      you take from under floor, what did you do with hid, sand under floorboards, everyone else hid,
      others hid why]
    versions:
      gardener_owns:
        in: [B, C, E, F]
        say: >-
          That's my bag of sand. She settles, see, and wants topping up. I heard the Major's boots on the gravel
          and shoved it under. Never thought I'd be glad to have it found.
        note: >-
          Noakes says the bag of sand is his, and that he hid it in his hut over lunch.
      gardener_clean:
        in: [A, D]
        say: >-
          Jam and horses. Shocking. And nothing of mine under any of them, you'll notice. Not one grain. Why are
          you looking at me like that?
        note: >-
          Noakes points out that nothing of his was under any of the floorboards.

  gardener_vs_vicar:
    when:
      - show vicar_hut to gardener
      - show vicar_vs_gardener to gardener
    label: Noakes's reply to the vicar
    aloud: [vicar says apple, vicar says fortune, vicar says Punch, vicar said apple, vicar said fortune,
      vicar said Punch, vicar told apple, vicar told fortune, vicar told Punch, vicar claims apple,
      vicar claims fortune, vicar claims Punch, vicar says was hut, vicar says had hut, vicar claims was hut,
      vicar claims had hut, vicar same hut, vicar both hut, vicar both been, was vicar in with you,
      vicar swears apple, vicar swears fortune, vicar swears Punch, vicar insists apple, vicar insists fortune,
      vicar insists Punch, vicar both apple, vicar both fortune, vicar both Punch]
    free: true
    say: >-
      I can't speak for Vicar's hut, only my own. He weren't in with me, that's all I know. You can't see past them
      hedges.
    note: Noakes says the vicar was not with him, and he could not see the other huts.
    too_late:
      after: [gardener_punch, vicar_punch]
      say: >-
        Punch and Judy? That's where I was. There's not room in there for two, and I'd have noticed the collar. One
        of us is telling you a whopper.
      note: Noakes insists that he, and not the vicar, had the Punch and Judy hut.

  gardener_vs_postmistress:
    when:
      - show postmistress_hut to gardener
      - show postmistress_vs_gardener to gardener
    label: Noakes's reply to Mrs Crabtree
    aloud: [Crabtree says apple, Crabtree says fortune, Crabtree says Punch, Crabtree said apple,
      Crabtree said fortune, Crabtree said Punch, Crabtree told apple, Crabtree told fortune, Crabtree told Punch,
      Crabtree claims apple, Crabtree claims fortune, Crabtree claims Punch, Crabtree says was hut,
      Crabtree says had hut, Crabtree claims was hut, Crabtree claims had hut, Crabtree same hut, Crabtree both hut,
      Crabtree both been, was Crabtree in with you, Crabtree swears apple, Crabtree swears fortune,
      Crabtree swears Punch, Crabtree insists apple, Crabtree insists fortune, Crabtree insists Punch,
      Crabtree both apple, Crabtree both fortune, Crabtree both Punch]
    free: true
    say: >-
      I can't speak for Enid's hut, only my own. She weren't in with me. It was lovely and quiet.
    note: Noakes says Mrs Crabtree was not with him, and he did not see where she went.
    too_late:
      after: [gardener_apples, postmistress_apples]
      say: >-
        Apple bobbing? That's where I was. If Enid Crabtree had been in there, I'd have heard about it. At length.
        One of us is telling you a whopper.
      note: Noakes insists that he, and not Mrs Crabtree, had the apple bobbing hut.

  gardener_on_victim:
    when: ask gardener about victim
    finds: nights
    free: true
    say: >-
      Thirty years he judged this show, and the best he ever said of anything was, adequate. He'd find the
      maggot in a wax apple. Last week he asked me which school I went to, and which bus I catch of a Tuesday.
      Friendly, like. It turned me cold.
    note: >-
      Noakes says the Major had been asking where he went to school, and which bus he catches on Tuesdays.

  gardener_on_self:
    when: ask gardener about gardener
    finds: nights
    free: true
    say: >-
      Son of the soil, they call me. Ne'er cast a clout, and so forth. Three nights a week I'm out till morning,
      sitting up with Gladys. It's there on the marrow's card, Gladys. The wife's very good about it.
    note: >-
      Noakes calls himself a son of the soil, and spends three nights a week with Gladys, which is his marrow's
      name.

  gardener_on_nights:
    when: ask gardener about nights
    aloud: [Gladys is woman, another woman, visit Gladys, bus to Gladys, where were you those nights,
      who you visit bus, where you go bus]
    free: true
    say: >-
      Tuesdays, Thursdays and Saturdays, I'm with Gladys. That's the honest truth. She likes to be read to, and
      she feels the cold. What do you mean, why does a man need a bus to get to his own marrow? It's a long
      garden.
    note: >-
      Noakes says he spends three nights a week with Gladys, and cannot explain why that takes a bus.

  gardener_on_shares:
    when: ask gardener about shares
    aloud: [bank clerk, worked in bank, fake accent, corrected prices]
    free: true
    say: >-
      That's only for wrapping. I can't hardly read. But they'd put Consolidated Gravel at ninety, on those
      earnings, and one simply cannot let that stand. Ar. So a chap said. In a field.
    note: >-
      Noakes claims he can hardly read, then disputes a share price in a very different voice.

  gardener_on_names:
    when: ask gardener about names
    say: >-
      Course it's my name. It's painted on my funnel. There's been Noakeses hereabouts since, oh, since I came.
      Ask me any country saying you like. Up to the end of October. I've not turned the page yet.
    note: >-
      Noakes says it is his real name, but seems to get his country sayings from a calendar.

  gardener_on_marriage:
    when: ask gardener about marriage
    free: true
    say: >-
      I'm a great believer in marriage. Can't have too much of it. Twenty years in June, me and the wife. And
      six in September. That's, er, that's a different anniversary. That's the shed.
    note: >-
      Noakes has been married twenty years, and keeps a second anniversary that he says is for the shed.

  gardener_on_fund:
    when: ask gardener about fund
    say: >-
      Gate money goes in a tin. Last year I carried it off the field, Enid had it overnight, and Vicar walked it
      to the bank. No counterfoil, no second signatory, no audit trail whatsoever. Or so the blackbirds tell me.
    note: >-
      Noakes, who knows about auditing, says last year's tin went from him to Mrs Crabtree overnight, then to
      the bank with the vicar.

  gardener_on_rumours:
    when: ask gardener about rumours
    free: true
    say: >-
      Rumours is like bindweed. They say Vicar pays out more than he's paid. They say Enid goes white at the
      word Portsmouth. What they say about me and the Upper Dimmock bus is pure spite.
    note: >-
      Noakes has heard that the vicar overspends and Mrs Crabtree dreads Portsmouth, and denies some talk about
      himself and a bus.

  gardener_on_postmistress:
    when:
      - ask gardener about postmistress
      - ask gardener about diary
    finds: diary
    free: true
    label: Noakes's remark about the damson jam
    say: >-
      Eleven firsts for damson, Enid Crabtree's had, and not a damson tree to her name. I saw her come away from
      the Major's diary licking her thumb. And that post office hasn't had six customers since Easter. Beats me
      what keeps it open.
    note: >-
      Noakes saw Mrs Crabtree leave the diary licking her thumb, and wonders how her empty post office stays
      open.

  gardener_on_vicar:
    when:
      - ask gardener about vicar
      - ask gardener about hymn_book
    free: true
    label: Noakes's remark about the bets
    say: >-
      Lovely man. You slip him a pound after evensong, and say, hymn number four, each way. The poorer you are,
      the more you win. First christening he did, he had to be shown which end.
    note: >-
      Noakes says the vicar takes bets, lets the poor win, and did not know how to do a christening.

  gardener_on_barrow:
    when: ask gardener about wheelbarrow
    free: true
    say: >-
      Parish barrow. Runs so sweet a child could shift a pig in it, so don't go thinking it took a man. And he'd
      never have left that hat. Not living.
    note: >-
      Noakes says any of the three was strong enough to move the Major in the wheelbarrow.

  gardener_on_tea:
    when: ask gardener about tea_tent
    free: true
    time: "12:55"
    where: {gardener: the tea tent, victim: the tea tent}
    say: >-
      I only went in for my key, a bit before one. It's like a Turkish bath in there, and all the labels had
      floated off. The Major finished his scribbling and marched out, with a face like a man who's found the
      maggot.
    note: >-
      Noakes fetched his key from the tea tent just before one, and saw the Major writing there as if he had found
      something.

answers:
  gardener:
    did_you_do_it: >-
      No, I never. I'd no love for the man, but I never laid a finger on him, and you'll not make it so by
      saying it.
    why_lie:
      - Hiding? I'm a plain man with a big marrow. There's no more to me than that.
      - after: gardener_admits
        say: >-
          I was ashamed, that's why. The whole village expecting a whopper, and her no bigger than a bolster. It
          started with a cupful, and after that I couldn't see how to stop.
      - after: tramp_story
        say: The sand were shame, and I've owned to that. As for the rest, a man don't like his hut gone through.
      - after: gardener_recants
        say: The sand were shame, and the tramp were fright. We'd all three of us sooner you stopped out of them huts.
    whom_suspect:
      - >-
        Well, it's Enid or Vicar, seeing as it weren't me. If you pushed me I'd say Enid, she's got the temper.
        But that's only a feeling.
      - after: tramp_story
        say: I'd like it to be the tramp. Failing him, Enid. She's got the temper.
      - after: gardener_recants
        say: With the tramp gone, it's Enid or Vicar. I'd say Enid, but that's only a feeling.
    about_you: >-
      I've been gardener here twenty years and a bit. Hedges, lawns and graves, for anybody as'll pay, and my own
      long bit of garden after. I've stewarded this show a good few years now.
    small_talk:
      - >-
        I'm bearing up, thank you. Bit shook. You bring a thing on all summer, and you never think to see it
        lying on a Major.
      - after: gardener_admits
        say: >-
          I've been better, thank you. A man dead, and my marrow run out all over the grass. I could do with a
          sit down and a cup of tea.
    what_noticed:
      - >-
        No shout and no crash, if that's what you mean. You can't see nothing for hedges, and at half past one the
        loudspeaker struck up. Next I knew it was two, and Enid screaming.
      - after: tramp_story
        say: >-
          Bar the tramp, you mean? No shout and no crash. It was all hedges and brass band, till Enid screamed.
      - after: gardener_recants
        say: >-
          Nothing, and no tramp. Just hedges and brass band, till Enid screamed.
    last_saw: >-
      Last I spoke to him was a bit before one, in the tea tent. I said, nice drop of rain. He said it was
      adequate, and out he marched.
    what_gain:
      - Nothing at all. I've lost by it. There's my marrow took for evidence, and no judge left to hand me the cup.
      - after: gardener_admits
        say: >-
          Nothing. You're thinking he'd have found the sand. Well, he'd have shamed me from the platform, and
          I'd have had to lump it. You don't kill a man over a rosette.
    death_time: >-
      Between one and two, it must have been. He was on his legs a bit before one, and at two there was only the
      legs.
    accident:
      - >-
        I'd like it to be an accident, only not with my marrow. What he died of I couldn't tell you. There's not
        enough of him showing.
      - after: gardener_admits
        say: >-
          I'll not have it put down to my marrow. What did kill him, you'll judge better than me. I've not the
          stomach to look.
      - after: under_marrow
        say: >-
          That weren't no accident, and it weren't Gladys. You've seen him plainer than I have. Somebody done
          for him, and put her on top after.
    alarm: >-
      Enid found him, at two. I heard her clear over the band, and come running, and so did Vicar. We none of us
      shifted him.
    field:
      - >-
        There's the one gate, locked from outside over dinner, and blackthorn all the way round. I laid that
        hedge. Nobody else got in.
      - after: tramp_story
        say: One gate, locked, and a hedge a rabbit couldn't get through. He'd have had to be a very thin tramp.
      - after: gardener_recants
        say: One gate, locked, and blackthorn all round. It was us three and the Major, and nobody else.
    enemies: >-
      Everybody as ever grew a carrot had a grudge. I'd had words with him myself, most years. But you'd go home
      and kick the water butt. You'd not kill him.
    family: >-
      The Major had nobody, and never married. What he had goes to some army museum, he was always telling us.
      Me, I'm well provided with family, thank you.
    habits: >-
      Fit as a flea, and never touched a drop. Up at six, army fashion, and round the village looking over
      fences. He ate his own cold mutton today, early, and scowled at it.
    prizes:
      - >-
        There's a cup, and your name on a board. Nobody's near me for marrows this year, and all honest toil. He
        was a hard judge, but I never knew him wrong.
      - after: gardener_admits
        say: >-
          I'll not be getting the cup now, will I? It was never the cup I wanted. I only wanted folk to look
          over my gate and say, there's a gardener.
    stewards: >-
      Me, Enid and Vicar, same as every year. We stop in over dinner and get a hut ready each. We rub along. We
      don't ask each other much.
    village: Heavy clay and long memories. One church, one post office, one bus. I'd not live nowhere else.
    weather: >-
      Poured all night, dry since breakfast. That field's like a pudding. We're all mud to the ankles, so you'll
      learn nothing off our boots.
    marrow:
      - >-
        That's my Gladys, and I never put her on top of nobody. Rain water and kindness, that's all she's had. And
        anything you find behind them leeks is for watering.
      - after: gardener_admits
        say: Poor old girl. Two stone, she is, without her sand. She'd have got a highly commended, if I'd let her be.
    keys: >-
      The urn had the labels off, so we took one each and tried doors. They're back in the box now. Only the Major
      had a key to all three.
    handbag: That's Enid's. I'd sooner put my hand in a wasps' nest.
    constable: Nice lad. He'll be at the bend by now, having a lie down.
    loudspeaker: Starts itself at half past one. You could fell an oak and not hear it.
    post: I get seed catalogues, mostly. They come a bit damp, but Enid's marked the good bits.
    church: I do the graves, and sit at the back. He don't keep you long.
    widow: Lovely onions, she grows. Well, middling. But she's wonderful lucky with them.
    body:
      - Poor old beggar. There's not a lot of him showing, and you'll not see more without a crane.
      - after: gardener_admits
        say: You can get at him now. I'll look the other way, if it's all the same. I'm bad enough with slugs.
