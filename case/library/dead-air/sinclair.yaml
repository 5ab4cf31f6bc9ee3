# Secret: she tapes the intercoms. Her machine holds the evidence for nine o'clock.
# A slip needs the whole proof of who, so it ties the motive to the killer without giving a short cut.
clues:
  sinclair_alibi:
    when:
      - ask operator about alibi
      - ask operator about watches
      - ask operator about log
    finds: video
    aloud: [which watch did you, which hour did you, which shift did you, what order watches,
      what watch did you have, what watch did you take, which card did you, what card did you,
      which card was yours, who took which watch, who had which watch]
    label: Sinclair's account of her watch
    versions:
      sinclair_opening:
        in: [A, B, C, D]
        say: >-
          Drew the ace, so first watch, from eight. Did my hour, ticked the box. Rest of the night I was at the
          table, losing at charades. The video for the folks at home has who went when, all four hours, off the top of
          the fridge. First time I've been glad of a camera.
        note: >-
          Sinclair says she had the watch from eight, and that the dinner video, shot all evening from the galley
          fridge, bears her out.
        time: 20:00 to 21:00
        where: {operator: on watch}
      sinclair_third:
        in: [E, F, G, H]
        say: >-
          Drew the three, so third watch, from ten. Did my hour, ticked the box. Rest of the night I was at the
          table, losing at charades. The video for the folks at home has who went when, all four hours, off the top of
          the fridge. First time I've been glad of a camera.
        note: >-
          Sinclair says she had the watch from ten, and that the dinner video, shot all evening from the galley
          fridge, bears her out.
        time: 22:00 to 23:00
        where: {operator: on watch}
  sinclair_on_larsen:
    when:
      - ask operator about victim
      - ask operator about last_saw
    lie: true
    label: Sinclair's story about the toast
    say: >-
      Best boss I've had. She'd wait for the end of your sentence. I checked on her on my watch, and left her
      good as gold. And you heard about the toast. Nine o'clock, live from the vault. They all stood up.
    note: >-
      Sinclair says she left Larsen well on her watch, and that the nine o'clock toast came live from the vault.
    too_late:
      say: >-
        Best boss I've had. She'd wait for the end of your sentence, because she knew what it was to get stuck
        in one. Forget live from the vault, and forget my tick. Four takes, and she thanked me after every one.
        Last I can prove is eight, when she left the table.
      note: Sinclair has withdrawn her claims that she left Larsen well and that the toast was live.
    time: '21:00'
    where: {victim: the vault}
  sinclair_admits:
    when:
      - show script to operator
      - ask operator about toast
      - show sinclair_on_larsen to operator
      - show patel_on_sinclair to operator
      - show patel_on_toast to operator
      - show romero_on_sinclair to operator
      - show romero_on_toast to operator
      - show kowalski_on_sinclair to operator
      - show kowalski_on_toast to operator
      - show patel_overheard to operator
    needs: >-
      script or patel_on_sinclair or patel_on_toast or romero_on_sinclair or romero_on_toast or kowalski_on_sinclair
      or kowalski_on_toast or patel_overheard
    too_soon: Nine sharp, three minutes, over the galley loudspeaker. Her voice, and we all stood up for it. It
      comes through the radio room, like everything else.
    breaks: sinclair_on_larsen
    finds: machine
    label: Sinclair's confession about the toast
    aloud: [toast recorded, speech recorded, voice recorded, toast taped, prerecorded, pre recorded,
      faked toast, toast wasn't live, wasn't live, not live, you recorded it, take four, toast recording,
      what happened tuesday, was it recording, speech recording, elbow, hide script, handwriting script,
      writing on script, cut cough, hiding paper, hiding page, toast really live]
    say: >-
      All right. We recorded it Tuesday, for her stammer. Four takes, and she thanked me after every one. Last
      night it played itself, off my machine, and I stood up for it in the galley with the rest. And my tick's
      rubbish. So nine o'clock tells you nothing.
    note: >-
      Sinclair admits her tick was false, and the nine o'clock toast was a recording, played by her machine in
      the radio room while she stood in the galley.
    too_late:
      after: machine_seen
      say: >-
        The toast was canned, mate. Her words and her voice, three minutes, recorded Tuesday. My machine played
        it at nine, while I stood in the galley.
      note: >-
        Sinclair admits her tick was false, and that the nine o'clock toast was a recording, which played while
        she stood in the galley.
    time: '21:00'
    where: {operator: the galley}
  sinclair_on_self:
    when: ask operator about operator
    free: true
    say: >-
      I pass on everyone's messages from home. Birthdays, babies, dog's had an operation. Five months, and there's
      not been one for me. That's not a complaint. It's just the traffic.
    note: Sinclair handles everyone's messages from home, and has had none herself.
  sinclair_on_patel:
    when:
      - ask operator about doctor
      - ask operator about magnifier
      - ask operator about sick_bay
      - show patel_admits to operator
    say: >-
      She's started having me read out her emails. Says she likes my accent. Nobody likes my accent. A lot of
      them are from an eye clinic.
    note: Sinclair says Patel has her emails read aloud, and many come from an eye clinic.
    too_late:
      after: patel_admits
      say: >-
        She's told you? Good. I've been reading her emails out for weeks, and pretending it was for my accent.
        A lot of them are from a clinic, and they all end in a price.
      note: Sinclair reads Patel's emails to her, and many come from a clinic.
    free: true
  sinclair_on_romero:
    when:
      - ask operator about mechanic
      - ask operator about workshop
      - ask operator about leaf
      - ask operator about garden
      - show romero_admits to operator
    say: >-
      He sings in that workshop. Lullabies, in Spanish, just after ten. Tells somebody they're getting so big.
      Thin walls, this place.
    note: Sinclair says Romero sings lullabies to something in his workshop, just after ten.
    too_late:
      after: romero_admits
      say: >-
        Tomatoes. That's who the lullabies are for. He's named them, you know. I'd got quite worried about little
        Consuelo, she's had spots.
      note: Sinclair says Romero sings lullabies.
    free: true
  sinclair_on_kowalski:
    when:
      - ask operator about weatherman
      - ask operator about boots
      - ask operator about sheets
      - show kowalski_admits to operator
    say: >-
      I send his weather out to the world every morning. Last week he reported light airs while the toilet block
      was blowing over. I corrected it. You look after your own.
    note: Sinclair says Kowalski's weather reports do not match the weather.
    too_late:
      after: kowalski_admits
      say: >-
        Course he hasn't been out. He reported light airs while the toilet block was blowing over. I fix his weather
        before I send it. Don't tell him, he thinks he's getting better at it.
      note: >-
        Sinclair says Kowalski reported light airs while the toilet block was blowing over, and she corrected
        it.
    free: true
  sinclair_on_dip:
    when:
      - ask operator about dip
      - ask operator about saw
      - ask operator about cable
    say: >-
      That saw used to wipe out my reception, horrible buzz. Haven't had the buzz since May. Still get the dip,
      though.
    note: Sinclair has not heard the saw's interference since May, though the lights still dip.
    too_late:
      after: romero_admits
      say: >-
        Lamps. That's why there's been no buzz on my radio since May. I knew it wasn't the saw. But you don't
        ask, down here. Somebody might ask you back.
      note: Sinclair has not heard the saw's buzz on her radio since May.
    free: true
  sinclair_on_balloon:
    when:
      - ask operator about balloon
      - ask operator about timer
    say: >-
      Saw it go, little light and all. Didn't see anyone let go of it. There's a plastic hen behind Kowalski's
      desk that rings at eleven every night, and we've both agreed it doesn't.
    note: Sinclair saw nobody launch the balloon, and says Kowalski's timer rings at eleven every night.
    too_late:
      after: kowalski_admits
      say: >-
        The hen, yeah. Rings at eleven every night, a yard from my head, and we've both agreed it doesn't. I'll
        miss that. It was the nearest thing I had to a relationship.
      note: Sinclair says Kowalski's hen timer rings at eleven every night.
    free: true
  sinclair_on_death:
    when:
      - ask operator about body
      - ask operator about certificate
      - ask operator about freezing
    say: >-
      The doc was down there about a minute this morning. Never took her mittens off. I've had longer examinations
      for an ingrown toenail.
    note: Sinclair says Patel spent only a minute with the body, and never took off her mittens.
    too_late:
      after: body_opened
      say: >-
        One minute the doc gave her, with her mittens on. And now you've had the hood off. Don't tell me. First
        time in my life I've not wanted to hear something.
    free: true
  sinclair_on_vault:
    when:
      - ask operator about vault
      - ask operator about ladder
      - ask operator about scarf
      - ask operator about headset
      - ask operator about wristwatch
    free: true
    say: >-
      Quietest place on the planet. She had that headset on from the minute she went in, and her old watch outside
      her sleeve. Not that I got any chat. The vault line's shut unless the galley loudspeaker's on. She wired
      it that way, for the peace.
    note: >-
      Sinclair says Larsen always wore her headset in the vault, but its line opens only while the galley loudspeaker
      is on.
  sinclair_on_diary:
    when: ask operator about diary
    finds: tube
    say: >-
      Anyone'll tell you, so it may as well be me. It's nineteen seventy, year she was born. Empty tube, bottom
      rack of the vault. We've all pinched chocolate out of it.
    note: >-
      Sinclair says Larsen's usual year means the tube for her birth year, nineteen seventy, in the vault.
    too_late:
      after: tube_seen
      say: Nineteen seventy, the chocolate tube. You've had that.
      note: Sinclair says Larsen's usual year is nineteen seventy, the tube with the chocolate.
    aloud: [usual year, which year]
  sinclair_on_key:
    when: ask operator about key
    free: true
    say: >-
      So that's the clink. She's had a clink since May, under her jersey. Stopped yesterday lunchtime. I noticed,
      and I thought, she's put something down. She sounded lighter.
    note: Sinclair says Larsen wore the key from May until yesterday lunchtime.
  sinclair_on_meteorite:
    when:
      - ask operator about meteorite
      - show patel_tells_meteorite to operator
    say: >-
      One rock, and nowhere to spend it till November. Tell you what, though. Back in April the doc had me look
      up what they fetch. Per gram. Made me read it out twice.
    note: Sinclair says that in April, before the meteorite vanished, Patel had her look up its price.
    label: Sinclair's story about the price
    called: [the price]
  sinclair_on_oliver:
    when:
      - ask operator about oliver
      - show kowalski_tells_oliver to operator
    say: >-
      He went into a crevasse in April, and his rope parted. I had him in my earpiece the whole time he was
      hanging there. We were all getting dragged toward the edge.
      He said, no rush, Beth. I can't stand a quiet room now.
    note: >-
      Sinclair says they were all being dragged toward the edge when Oliver fell, and that she cannot bear silence
      since.
    free: true
  sinclair_on_troubles:
    when:
      - ask operator about closing
      - ask operator about noticeboard
      - show romero_tells_closing to operator
    free: true
    say: >-
      Closing? I've got no other address. But I sent her letters out, all eleven, and I took down the answer.
      Final, it said, regardless of leadership. She was the only friend this place had.
    note: Sinclair has no home but the station, and says the closing was final regardless of who led it.
  sinclair_on_piano:
    when:
      - ask operator about piano
    free: true
    say: >-
      She sat in the same corner every meal, leaning back on that piano, looking round at the four of us. Smiling.
      I thought she was just fond.
    note: Sinclair says Larsen leaned on the piano at every meal, watching the four of them.
  sinclair_on_query:
    when:
      - ask operator about query
      - show sinclair_tells_name to operator
    free: true
    say: >-
      Head office couldn't care less. No proof by spring, they bin it. Anything Ingrid sent for came in her own
      cipher, straight past me. Only traffic all winter I couldn't read, and didn't I try.
    note: >-
      Sinclair says head office would drop the false name rumour without proof, and that she could not read Larsen's
      private mail.
  sinclair_on_horn:
    when: ask operator about horn
    free: true
    say: >-
      Not a peep, and if anyone would, it's me. Two doors, all that snow, and the vault line's shut all evening,
      bar the toast. You could have a brass band down there.
    note: >-
      Sinclair says the horn cannot be heard upstairs, and the vault line was shut except during the toast.
  sinclair_on_video:
    when: ask operator about video
    free: true
    say: >-
      That's me doing Moby Dick. Nobody got it. Look at us, off we go one at a time, and back we come, all well.
      I'd have sworn I could pick a lie by ear. Turns out I can't when it's everybody.
    note: Sinclair cannot tell from the video which of them is lying.
  sinclair_on_tape:
    when: ask operator about tape
    free: true
    say: >-
      That's private. That's mine and hers. No, it's not doctored, the machine stamps the time, and you can hear
      Diego drop the tray. Months I've wanted to hear what she sounded like on her own. Take it off. Please. I've
      got it now.
    note: Sinclair says the vault tape is stamped with the time and undoctored, and begs you to stop it.
  sinclair_on_printout:
    when: ask operator about printout
    free: true
    say: >-
      Sixty nights of that horn, and I never got a whisper. There was a whole conversation going on, him blowing
      it and her switching it off. Nicest one on the station. Don't read me the last line, I can see it from here.
    note: Sinclair never knew that Larsen silenced Romero's horn every night.
  sinclair_on_photograph:
    when: ask operator about photograph
    free: true
    say: >-
      That's last night, that's the flags. Straight over her head, and no sound on it. I hate pictures. You can't
      tell what anybody meant. Eleven o'clock, we were all in the galley, going, there it goes.
    note: Sinclair confirms the photograph is from eleven last night, when all four were in the galley.
    time: '23:00'
    where: {doctor: the galley, mechanic: the galley, weatherman: the galley, operator: the galley}
  sinclair_on_stone:
    when:
      - ask operator about stone
      - ask operator about meteorite
    needs: stone
    free: true
    say: >-
      Don't go pinning that rock on me, mate. She ate her porridge next to that for a month, and never a flicker.
      There's a dealer's offer? That never came over my radio. So somebody had it lined up before they'd even
      unpacked.
    note: Sinclair says the dealer's offer did not come by radio, so it was arranged before the winter.
  sinclair_on_rope:
    when:
      - ask operator about rope
      - ask operator about oliver
    needs: rope
    free: true
    say: >-
      It's been cut, all right, and I'm not putting my hand up for it. I sent the message to his mum, I spelled
      out frayed, letter by letter. Foxtrot, Romeo. And Ingrid dug that up, and came in, and asked us all if we
      wanted cocoa.
    note: Sinclair sees that the rope was cut, and recalls telling Oliver's mother it had frayed.
  sinclair_on_letter:
    when:
      - ask operator about letter
      - ask operator about query
    needs: letter
    free: true
    say: >-
      Beth Sinclair's what I answer to. So that letter's what came in Ingrid's cipher. Went right through my
      hands. Poor little mite. Still, somebody's been getting birthday cake in that name all these years. There's
      worse things to do with it.
    note: Sinclair says the registrar's letter passed through her hands in cipher, unread.
  sinclair_slips_on_letter:
    when: ask operator about letter
    needs: [letter, dead_at_nine, video_seen or sinclair_alibi]
    aloud: [your real name, your false name, you stole identity, you are impostor]
    say: >-
      Let the kid rest, eh? One bad week of measles, and you end up as somebody's paperwork. I'd better go and
      check my batteries.
    note: Sinclair says it is sad to end up as paperwork after one bad week of measles.
    free: true
    label: Sinclair's remark about the letter
  sinclair_caught_on_letter:
    when: show sinclair_slips_on_letter to operator
    needs: sinclair_slips_on_letter
    aloud: [how do you know, how would you know, how could you know, how did you know, how can you know,
      who told you, i never said, i never told, gave yourself away, slip tongue, slipped up, your real name,
      your false name, you stole identity, you are impostor, letter doesn't say, not in letter, measles,
      bad week, how child died]
    say: >-
      Measles. It doesn't say measles? Give it here. No. It's on the headstone, that's where it is. Nineteen
      years I've not put one wrong word on the air. Don't look at me like that, mate. If you've got a message
      for me, send it properly.
    note: Sinclair knows what the child died of, which the letter never says.
    free: true
  sinclair_slips_on_rope:
    when: ask operator about rope
    needs: [rope, alive_at_ten, dead_at_eleven, video_seen or sinclair_alibi]
    aloud: [you cut rope, you cut blue, you killed Oliver]
    say: >-
      Leave it there, eh? It hums, that stuff, when it's tight. You get it right up your arm, and then you don't.
      I'd better go and check my batteries.
    note: Sinclair says a tight rope hums right up your arm, and asks you to leave it there.
    free: true
    label: Sinclair's remark about the rope
  sinclair_caught_on_rope:
    when: show sinclair_slips_on_rope to operator
    needs: sinclair_slips_on_rope
    aloud: [how do you know, how would you know, how could you know, how did you know, how can you know,
      who told you, i never said, i never told, gave yourself away, slip tongue, slipped up, you cut rope,
      you cut blue, you cut it, you killed Oliver, have you cut, hums, up arm, then you don't, when tight,
      holding rope]
    say: >-
      Up your arm, and then you don't. I said that, did I? You'd only get that through a blade, wouldn't you.
      Right at the moment it goes. All that listening, and I never once listen to myself. If you've got a
      message for me, mate, send it properly.
    note: Sinclair knows how Oliver's rope felt through a knife, at the moment it parted.
    free: true
  sinclair_on_script:
    when: ask operator about script
    needs: machine_seen
    free: true
    say: >-
      She wrote it herself, and she couldn't get past absent. Take four, she sailed through. She looked at me
      like I'd taught her to fly. I only cut the cough.
    note: Sinclair says Larsen wrote the toast herself, and got through it on the fourth take.
  sinclair_on_spools:
    when: ask operator about machine
    needs: machine_seen
    free: true
    say: >-
      I lied twice. The toast was her secret, so it came out easy. The spools are mine. I don't do anything
      with them. I just can't stand not knowing what's being said.
    note: >-
      Sinclair admits she tapes every room upstairs, because she cannot stand not knowing what is said.
    too_soon: It's a tape player, mate. It played the toast, and that's it.
  sinclair_overheard:
    when:
      - ask operator about enemies
      - ask operator about diary
    needs: tube_seen
    label: Sinclair's story about Thursday
    aloud: [hear quarrel, hear argue, overhear quarrel, overhear argue, who had words, who did have words]
    say: >-
      Who had words with her? Well, Thursday, in the corridor, Felix was on his knees. Actual knees. Please,
      Ingrid, he says, I'll never ask for anything again. And she says no, and I'm sorry, and I can't tell you
      why.
    note: >-
      Sinclair saw Kowalski on his knees to Larsen on Thursday, begging for something that she refused.
    called: [Thursday, his knees]
  sinclair_on_toast:
    when: ask operator about toast
    needs: sinclair_admits
    free: true
    say: >-
      The toast was her idea. She wanted to get through one midwinter without sticking. Nobody knew but her and
      me.
    note: Sinclair says that recording the toast was Larsen's idea, and nobody else knew.
answers:
  operator:
    did_you_do_it: >-
      I didn't kill her. Not on my watch or anyone else's. She was the best friend I had down here, and I never laid
      a finger on her.
    why_lie:
      - >-
        I've told you how it went. I handle everybody's private mail, so I keep my mouth shut for a living. Don't
        mistake that for hiding something.
      - after: sinclair_admits
        say: >-
          She didn't want anyone knowing she couldn't get through a speech, and I'd promised. And once I said
          recording, you'd want to see what played it. I don't like people in my gear.
      - after: machine_seen
        say: >-
          Because the toast led to the machine, and the machine's got all of them on it. I'd be sacked, and they'd
          never talk in front of me again. That's the bit I couldn't face.
    whom_suspect: >-
      Felix, if you're making me pick. He's been green since breakfast and he jumps when you say her name. Mind
      you, he jumps when the toaster goes.
    about_you: >-
      Fourth winter here, and before that ships and oil rigs, anywhere with a radio. I run the link to the outside,
      the intercoms and the mail. I move around a lot, or I did.
    small_talk:
      - >-
        Been better, mate. Ta for asking. Keep talking, would you? I don't much like it when it goes quiet.
      - after: lights_fail
        say: >-
          That minute in the dark, with the fans stopped. Quietest thing I ever heard. Stay where I can hear you,
          would you?
    what_noticed:
      - >-
        No scream, no thump, nothing like that. Toast at nine, lights at ten, balloon at eleven, and a lot of
        bad singing. Nothing on the radio till you called from the track.
      - after: sinclair_admits
        say: >-
          No scream, no thump, nothing like that. Lights at ten, balloon at eleven, and a lot of bad singing.
          At nine I was mostly praying the toast would play.
    what_gain: Not a cent, and I don't move up. You get her job. I get to send the message to her daughter.
    isolation: >-
      There's the radio, and that's your lot. No sun till August and no plane till November, whoever's dead. It's
      too cold for them to land. Suits some of us.
    outsiders: >-
      Nobody. Four of us and Ingrid, till you rolled up at midnight. The next base is eight hundred miles off,
      and nothing moves out there without calling me first.
    enemies: >-
      None that I ever heard, and no rows at the table. She and I had the odd word, same as anyone would in five
      months. She never did it in front of people.
    daughter: >-
      One daughter, Astrid, in Norway. Husband died years back. They swapped messages every Sunday, mostly about
      knitting. I haven't told her yet.
    family: >-
      None of my own to speak of, just a storage locker in Christchurch. Ingrid had a daughter, in Norway. She's
      the one I keep thinking about.
    romance: >-
      No romance here, mate. Not me, not her, not anybody. Five months in a tin box, I'd know. Ingrid still wore
      her ring.
    money: >-
      Wages go in the bank and sit there. I don't owe anyone, and nor did Ingrid that I know of. Whatever she
      left will go to the daughter.
    dinner: >-
      Lamb, pudding, paper hats, charades. One bottle between the lot of us, so nobody was drunk. Ingrid dealt
      the cards for the watches and went off at eight, same as any night.
    skylight: >-
      Bolted shut, and about as big as a tea tray. Nobody's coming in that way. She liked to have the stars over
      her.
    clock: Dead right, off the satellite, same as my gear. You can't fiddle it. We went by it all night.
    cabinet: That's the doc's, and it's sealed. You need a signature for an aspirin.
    receiver:
      - >-
        It's under his desk, and he thinks I haven't noticed his feet sticking out. It's not on my circuit, so
        I've never known what he gets on it.
      - after: photograph_seen
        say: So that's what he gets on it. Snow. All winter I thought it was a girlfriend.
    patel_alibi: That was the doc's hour. Out the door and back again. Can't speak for the middle.
    romero_alibi: >-
      That's right, that was Diego's. He was with us for the other three. For that one you've only got him.
    kowalski_alibi: That was Felix's turn. He went off like it was the dentist. Where to, I couldn't tell
      you.
    patel_on_larsen:
      - That's what she's put. I wasn't with her on her watch, and I'm no doctor.
      - after: patel_admits
        say: She's taken that back, hasn't she? Poor old doc. She couldn't have seen a thing.
    romero_on_larsen:
      - That's his story, and the lights did dip. I wasn't down there to see why.
      - after: romero_admits
        say: Well, that's been overtaken by tomatoes.
    kowalski_on_larsen:
      - So he told us. It didn't come through me, so I can't confirm it.
      - after: kowalski_admits
        say: That's old traffic, mate. It was the hen, and he's owned up.
    radio_room:
      - >-
        Half mine, half Felix's, and no room to swing a penguin. Mind the wires. I know where they all go, and
        I'd like to keep it that way.
      - after: machine_seen
        say: >-
          Half mine, half Felix's, and you've had the ceiling out. Put the tile back when you're done, would you?
    blackout: >-
      One click, one rip, and four lots of feet. Don't ask me whose. It's the map she marked her digging on. Somebody
      reckons she put something in one of those holes.
    sinclair_only_plays:
      - It's a tape player, mate. It played the toast, and that's it.
      - after: machine_seen
        say: >-
          I lied twice. The toast was her secret, so it came out easy. The spools are mine. I just can't
          stand not knowing what's being said.
    cores: >-
      Her babies. Drop a chip in your drink and it fizzes, that's the old air getting out. Best sound on the station.
    tube:
      - Bottom rack of the vault. Go and have a look, I'm not stopping you.
      - after: tube_seen
        say: >-
          Begged her, it says. That'll have been in the vault, then. It's the only place here you can say a thing
          and have it stay said to one person.
    romero_on_oliver: >-
      I threw it as far as I could, that night. We all had them out, mate, for the sledge. I couldn't go buttering
      my toast with it after.
    patel_on_query: Lost in a move, it says. I've moved thirty times. You try hanging on to a bit of paper.
    patel_on_oliver: >-
      Somebody yelled it. Best ears on the station, and I couldn't tell you who. I had Oliver in the other one.
    romero_no_record:
      - Everything keeps a record, mate. If he's saying it doesn't, I'd go and look.
      - after: garden_seen
        say: Walled up a printer. I'd call that paranoid, but I'm not the one to talk.
    galley: Only room where you get all five of us at once. Four, now. Well, five with you. Sorry, mate.
    kowalski_overheard: Diego's been yelling that for years. Ask him what about, before you get excited.
    romero_overheard: Wednesday? Ingrid was on soup all Wednesday night. Ask the doc why.
