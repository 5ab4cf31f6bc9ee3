# Secret: her sight is failing. Her confession opens the closer look at the body.
# A slip needs the whole proof of who, so it ties the motive to the killer without giving a short cut.
clues:
  patel_alibi:
    when:
      - ask doctor about alibi
      - ask doctor about watches
      - ask doctor about log
    finds: video
    aloud: [which watch did you, which hour did you, which shift did you, what order watches,
      what watch did you have, what watch did you take, which card did you, what card did you,
      which card was yours, who took which watch, who had which watch]
    label: Patel's account of her watch
    versions:
      patel_fourth:
        in: [A, B, C, D]
        say: >-
          I drew the four, so the last watch, from eleven. It lasted an hour, and at the end of it I ticked the
          box. Otherwise I was at the table, in a paper hat. The video we made for our families, from the top of
          the fridge, has all four hours. I stand by everything in it but the hat.
        note: >-
          Patel says she had the watch from eleven, and that the dinner video, shot all evening from the galley
          fridge, bears her out.
        time: 23:00 to 00:00
        where: {doctor: on watch}
      patel_second:
        in: [E, F, G, H]
        say: >-
          I drew the two, so the second watch, from nine. It lasted an hour, and at the end of it I ticked the
          box. Otherwise I was at the table, in a paper hat. The video we made for our families, from the top of
          the fridge, has all four hours. I stand by everything in it but the hat.
        note: >-
          Patel says she had the watch from nine, and that the dinner video, shot all evening from the galley
          fridge, bears her out.
        time: 21:00 to 22:00
        where: {doctor: on watch}
  patel_on_larsen:
    when:
      - ask doctor about victim
      - ask doctor about last_saw
      - ask doctor about freezing
    lie: true
    label: Patel's verdict on the death
    say: >-
      I looked in on her during my watch, and she was in good health. This morning I examined her in full. No
      marks. She died of cold. She used to read me the menu every evening, aloud, as a joke. I shall miss the
      joke.
    note: >-
      Patel says Larsen was well during her watch, and that a full examination showed the cold killed her.
    too_late:
      say: >-
        I have withdrawn my tick and my certificate, so what is left? She read me the menu every evening, aloud,
        and pretended it was a joke. She never once let me thank her. The last I can prove of her is eight o'clock,
        when she left the table.
      note: >-
        Patel has withdrawn her claims that she found Larsen well and examined her in full; Larsen used to read
        her the menu.
  patel_admits:
    when:
      - show magnifier to doctor
      - show certificate to doctor
      - show body to doctor
      - show patel_on_larsen to doctor
      - show romero_on_patel to doctor
      - show kowalski_on_patel to doctor
      - show sinclair_on_patel to doctor
      - show romero_on_death to doctor
      - show kowalski_on_death to doctor
      - show sinclair_on_death to doctor
    needs: body_seen or certificate or romero_on_patel or kowalski_on_patel or sinclair_on_patel
    too_soon: >-
      She is frozen through, and lies in the vault where you found her. I have given my opinion, and it is the
      cold.
    breaks: patel_on_larsen
    label: Patel's confession about her eyes
    called: [her eyes, her eyesight, going blind]
    aloud: [going blind, you are blind, losing sight, your eyesight, eyes failing, losing vision,
      never examined, you're blind, open hood, thaw hood, open her coat, thaw body, hood frozen, upside down,
      never opened hood, can't see, cannot see, didn't examine, wrong eyes, hood still, hood shut, hood closed,
      card blue green, colour card, colour blind, trouble seeing, trouble with eyes]
    say: >-
      Stop. I am going blind. The colours went first, in March, and now the middle. I can cross a room. I cannot
      read a face, or a wound. I never examined her, and my tick in the log is false. I would leave her in
      peace. But you will go at that hood with a chisel, and I will not have it. Warm cloths will soften it. Your
      eyes will have to do the rest.
    note: >-
      Patel admits she is going blind, so her examination and her tick were false; warm cloths will open the hood
      on the body.
    too_late:
      after: body_opened
      say: >-
        I cannot see, and I wrote cold without opening a button. I was with her for one minute. What you found
        under the hood is the only examination she has had.
      note: >-
        Patel admits she has been going blind since March, never examined Larsen and ticked the log falsely.
  patel_on_romero:
    when:
      - ask doctor about mechanic
      - ask doctor about workshop
    say: >-
      By June we are all the colour of lard. Romero has a tan. On the forearms only. I have asked him no questions,
      because he is the one person here who is sleeping well.
    note: Patel says Romero has a suntan on his forearms, in the middle of the polar night.
    too_late:
      after: romero_admits
      say: >-
        Tomatoes. That accounts for the tan on his forearms. I have been dosing four people against scurvy, and
        he had a salad behind the wall.
      note: Patel has noticed a tan on Romero's forearms.
    free: true
  patel_on_kowalski:
    when:
      - ask doctor about weatherman
      - ask doctor about boots
      - ask doctor about sheets
    say: >-
      I have treated everyone on this station for frostbite, except the man whose work is out of doors. He must
      have remarkable circulation. His pulse, when the front door opens, is a hundred and forty.
    note: >-
      Patel says Kowalski alone has never had frostbite, and that his pulse races when the front door opens.
    too_late:
      after: kowalski_admits
      say: >-
        Not since April. I did wonder why he alone had no frostbite. It began the week we lost Oliver, and I called
        it a cold, because he asked me to.
      note: Patel says Kowalski alone has never had frostbite.
    free: true
  patel_on_sinclair:
    when:
      - ask doctor about operator
      - ask doctor about radio_room
    say: >-
      Last week she asked after my sister. It was kindly meant. But I had mentioned my sister only once, to Ingrid,
      behind a closed door.
    note: Patel says Sinclair knows things that were said only behind closed doors.
    too_late:
      after: tape
      say: >-
        She once asked after my sister, whom I had mentioned only behind a closed door. Now I know how. She has
        the whole of my surgery on spools, and has never repeated a word, except to be kind.
      note: Patel says Sinclair asked after her sister, whom she had mentioned only behind a closed door.
    free: true
  patel_on_toast:
    when:
      - ask doctor about toast
      - ask doctor about script
      - show sinclair_admits to doctor
    say: >-
      Ingrid stammered. Only in speeches, but always in speeches. Last night she spoke for three minutes like
      a newsreader. I know of no such cure.
    note: Patel says Larsen always stammered in speeches, but not in last night's toast.
    too_late:
      after: sinclair_admits
      say: >-
        Recorded. Yes. Ingrid always stammered in speeches, and last night she was a newsreader. I was so pleased
        for her. I thought it was my breathing exercises.
    free: true
  patel_on_dip:
    when:
      - ask doctor about dip
      - ask doctor about saw
      - ask doctor about cable
      - ask doctor about leaf
      - ask doctor about garden
      - show romero_admits to doctor
    say: >-
      The lights dip at ten every night. Exactly at ten. Ingrid was never punctual for anything in her life.
    note: Patel says the lights dip at exactly ten every night, though Larsen was never punctual.
    too_late:
      after: romero_admits
      say: >-
        A time switch. I should have diagnosed it. The lights dipped at exactly ten, and Ingrid was never punctual
        in her life. He sat there nightly and let us call it her saw.
    free: true
    time: '22:00'
  patel_on_balloon:
    when:
      - ask doctor about balloon
      - ask doctor about timer
      - show kowalski_admits to doctor
    say: >-
      The others went to the window and said, there it goes. Kowalski told us Ingrid had offered to launch it
      for him. He said so twice. He did not go to the window.
    note: Patel says it was Kowalski who told everyone that Larsen would launch the balloon.
    too_late:
      after: kowalski_admits
      say: >-
        He could not go and hide in the porch, with all of us at table. So he told us Ingrid had offered. He said
        so twice. One should never give a second dose of a lie.
      note: Patel says Kowalski told them twice that Larsen had offered to launch the balloon.
    free: true
  patel_on_vault:
    when:
      - ask doctor about vault
      - ask doctor about ladder
      - ask doctor about scarf
    free: true
    say: >-
      I wrote her three memoranda about that vault. The gantry has no rail, the scarf could catch in something,
      and the ice is stacked above head height. She used them as bookmarks.
    note: Patel had warned Larsen about the gantry, the scarf and the stacked ice.
    too_late:
      after: body_opened
      say: >-
        I wrote her three memoranda about that vault. The gantry has no rail, the scarf could catch in something,
        and the ice is stacked above head height. She used them as bookmarks. It did not occur to me to write
        one about us.
  patel_on_diary:
    when: ask doctor about diary
    finds: tube
    say: >-
      Her usual year is the year she was born. Nineteen seventy. She said her first breath was in that ice somewhere.
      Then she used the ice for an experiment, and kept chocolate in the tube. It is in the vault, on the bottom
      rack.
    note: >-
      Patel says Larsen's usual year means the tube for her birth year, nineteen seventy, in the vault.
    too_late:
      after: tube_seen
      say: Her usual year was nineteen seventy, where she kept the chocolate. I see you have found it.
      note: Patel says Larsen's usual year is nineteen seventy, where she kept chocolate.
    aloud: [usual year, which year]
  patel_on_key:
    when: ask doctor about key
    free: true
    say: >-
      Give it here. That is a teaspoon, or was. She had it round her neck at her last medical, and would not take
      it off. She said it was the heaviest thing she had ever carried. I weighed her with it on.
    note: Patel says Larsen wore the key round her neck, and called it the heaviest thing she had carried.
  patel_on_meteorite:
    when:
      - ask doctor about meteorite
      - show patel_tells_meteorite to doctor
    say: >-
      It vanished in May, from a case with no lock. Worth a house, they say, and we all knew it. Everyone has
      done that sum in their own currency.
    note: Patel says all four knew that the meteorite was worth a house.
    free: true
    too_late:
      after: patel_admits
      say: >-
        Worth a house, they say. You know about my eyes, so you are thinking that it would pay for a cure. We
        all knew the price, and everyone wants something.
  patel_on_oliver:
    when:
      - ask doctor about oliver
      - show kowalski_tells_oliver to doctor
    say: >-
      All four of us were out there, in a whiteout. Two lines ran over the edge, blue to Oliver and green to the
      sledge, and the sledge was dragging us in. Somebody shouted, cut the green. He was making jokes. Then the
      blue was light. The sledge jammed in the crack by itself, and so we lived. I signed that certificate too.
    note: >-
      Patel says Oliver hung on blue and the sledge on green; someone shouted to cut the green, he fell, and the
      sledge jammed by itself.
    label: Patel's memory of the shout
    free: true
  patel_on_troubles:
    when:
      - ask doctor about closing
      - ask doctor about noticeboard
      - show romero_tells_closing to doctor
    free: true
    say: >-
      Nobody winters here because things are going well at home. Close the station, and each of us loses a hiding
      place. She wrote eleven letters against it. Without her we would have been shut last year.
    note: >-
      Patel says each of them is hiding from something, and that Larsen wrote eleven letters against the closing.
  patel_on_piano:
    when:
      - ask doctor about piano
    free: true
    say: >-
      Five months we have eaten with our backs against that piano, passing the salt. She shut it in May, and we
      were all too grateful to ask why.
    note: Patel says Larsen shut the piano in May, and nobody asked why.
  patel_on_query:
    when:
      - ask doctor about query
      - show sinclair_tells_name to doctor
    say: >-
      I have three sets of medical records besides my own, and not one goes back to childhood. Lost in a move,
      lost in a flood, lost in a fire. Head office does not care. It left the matter to Ingrid.
    note: Patel says none of the other three has childhood medical records.
    label: Patel's word on the medical records
    free: true
  patel_on_horn:
    when: ask doctor about horn
    free: true
    say: >-
      I have good ears, and I have never heard it from upstairs. I heard it once from inside, at a drill. One
      could not sleep through it, or think through it. I have known it rouse a man from a faint.
    note: >-
      Patel has never heard the horn from upstairs, and says that inside it would rouse someone from a faint.
  patel_on_watch:
    when:
      - ask doctor about wristwatch
      - ask doctor about headset
    free: true
    say: >-
      Her father's. She wore it outside her sleeve, and that headset under her hood, from the moment she went
      in. I once borrowed it to take a pulse, and had to hold it against my ear.
    note: >-
      Patel says Larsen always wore her headset in the vault, and that her wristwatch is audible only when held
      against the ear.
  patel_on_video:
    when: ask doctor about video
    free: true
    say: >-
      I need not watch, I was there. Listen to us sing. I have been trying to hear which voice changes after its
      hour away, and the dreadful thing is that they all do.
    note: Patel says every one of them sounded different after their watch.
  patel_on_tape:
    when: ask doctor about tape
    free: true
    say: >-
      Again, please, and be quiet. Thirty years I have listened to chests, and that microphone is better than
      my stethoscope. Yes. You heard what I heard. I was standing up at that moment, with a glass in my hand,
      wishing her long life.
    note: >-
      Patel says the headset microphone would catch any breath, and that she was toasting Larsen at that moment.
  patel_on_printout:
    when: ask doctor about printout
    free: true
    say: >-
      Read it to me. Slowly. It knows her by the radio badge in her coat, and she is wearing that coat still.
      So every night at ten she was blasted half deaf, and she let me treat her for wax.
    note: Patel says the alarm knew Larsen by a radio badge in the coat she is still wearing.
  patel_on_photograph:
    when: ask doctor about photograph
    free: true
    say: >-
      You must describe it. Where are her arms? And the hood? I see. We put those flags up yesterday, so there
      is no hoping it is some other night. Somebody should send it to her daughter. No. Nobody should.
    note: Patel has the photograph described to her, and confirms that the flags in it went up yesterday.
  patel_on_stone:
    when:
      - ask doctor about stone
      - ask doctor about meteorite
    needs: stone
    free: true
    say: >-
      You will have no confession from me about that stone. So it was in the galley all along. All that way
      through the dark, to be turned into somebody's second chance.
    note: Patel calls the meteorite somebody's second chance, and confesses nothing.
  patel_on_rope:
    when:
      - ask doctor about rope
      - ask doctor about oliver
    needs: rope
    free: true
    say: >-
      So the rope was cut, and before you look at me, we all had knives. A clean end is an incision. Ropes do not do
      that to themselves. I wrote misadventure, and his mother sent me a card to thank me for my care.
    note: Patel agrees that the rope was cut, though she certified misadventure.
  patel_on_letter:
    when:
      - ask doctor about letter
      - ask doctor about query
    needs: letter
    free: true
    say: >-
      I answer to Maya Patel. But the registrar's child died aged two, so I have been taking the pulse of someone
      who has been dead for decades, and finding it regular. Whoever it is has answered to that name in their
      sleep. That is not a disguise any more. It is a graft.
    note: Patel says whoever took the dead child's name has lived in it too long to give it up.
  patel_slips_on_stone:
    when: ask doctor about stone
    needs: [stone, alive_at_eleven, video_seen or patel_alibi]
    aloud: [you stole meteorite, you took meteorite, you stole stone, you took stone]
    say: >-
      Keep it wrapped, or it will be chipped. And I should not write to that dealer. A man who charges for the
      carriage will cheat you on the rest. Now, when did you last eat?
    note: Patel distrusts a dealer who charges for the carriage, and asks when you last ate.
    free: true
    label: Patel's remark about the stone
  patel_caught_on_stone:
    when: show patel_slips_on_stone to doctor
    needs: patel_slips_on_stone
    aloud: [how do you know, how would you know, how could you know, how did you know, how can you know,
      who told you, i never said, i never told, gave yourself away, slip tongue, slipped up,
      you stole meteorite, you stole stone, you stole it, you took meteorite, you took stone, you took it,
      carriage, know dealer, read offer]
    say: >-
      The carriage. You did not read that part aloud, and I could not have read it over your shoulder. So I must
      have had it by heart, one word at a time, with a glass. That was well taken. I shall say no more until you
      say it formally.
    note: Patel knew the dealer's terms by heart, though she cannot read and nobody read them to her.
    free: true
  patel_slips_on_rope:
    when: ask doctor about rope
    needs: [rope, alive_at_nine, dead_at_ten, video_seen or patel_alibi]
    aloud: [you cut rope, you cut blue, you killed Oliver]
    say: >-
      The blue, you say. They should not make the two so alike. The same weight, the same weave. Somebody ought
      to write to the manufacturer. Now, when did you last eat?
    note: Patel thinks the manufacturer makes the two ropes too much alike.
    free: true
    label: Patel's remark about the rope
  patel_caught_on_rope:
    when: show patel_slips_on_rope to doctor
    needs: patel_slips_on_rope
    aloud: [how do you know, how would you know, how could you know, how did you know, how can you know,
      who told you, i never said, i never told, gave yourself away, slip tongue, slipped up, you cut rope,
      you cut blue, you cut it, you killed Oliver, have you cut, alike, manufacturer, same weave,
      different colours, mixed up, wrong rope, mistake]
    say: >-
      One is blue and one is green. You are quite right. Nobody with eyes would call them alike, or would have
      needed to feel the weave. It is only someone who had one in each hand, and a knife, and no time. That was
      well taken. I shall say no more until you say it formally.
    note: Patel concedes that only someone choosing between the ropes by touch would call them alike.
    free: true
  patel_on_wound:
    when: ask doctor about body
    needs: patel_admits
    free: true
    say: >-
      Use towels for the hood, wrung out in warm water. Lay them on until the cloth gives, and do not pull.
    note: Patel says to soften the hood with warm towels, and not to pull.
    too_late:
      after: body_opened
      say: >-
        So that is what was under the hood. No, that is not the cold, and she did not do it to herself. It was
        quick. She never tied in her own plait, either. Somebody shut that hood so as not to see her face.
      note: Patel agrees that Larsen was killed, and quickly, and that someone else shut her hood.
  patel_on_paper:
    when: ask doctor about certificate
    needs: body_opened
    free: true
    say: >-
      Tear it up, please. Thirty years, and it is the first I ever signed without looking. When you have a name
      for me I shall dictate another.
    note: Patel asks you to tear up her certificate.
  patel_on_lens:
    when: ask doctor about magnifier
    needs: patel_admits
    free: true
    say: >-
      I never told a soul about my sight, though Ingrid guessed. With a magnifying glass I can manage one word at
      a time. The eye chart I have by heart, in case anybody should test me.
    note: Patel reads a word at a time with her glass, and has the eye chart by heart.
  patel_overheard:
    when:
      - ask doctor about enemies
      - ask doctor about diary
    needs: tube_seen
    label: Patel's story about Tuesday
    aloud: [hear quarrel, hear argue, hear argument, overhear quarrel, overhear argue, anyone quarrel,
      anyone argue, who had words, who did have words]
    say: >-
      If you want to know who had words with her, I have good ears. On Tuesday she was shut in with Sinclair for
      two hours. I heard Ingrid say, I cannot go on with this. And Sinclair said, you will do it until I tell
      you to stop.
    note: Patel overheard Larsen on Tuesday, shut in with Sinclair and saying that she could not go on.
    called: [Tuesday story]
answers:
  doctor:
    did_you_do_it: >-
      I did her no harm, at that hour or any other. I have spent five months keeping that woman well.
    why_lie:
      - >-
        I have given you my findings and signed them. If I keep anything back, it is a medical confidence, and
        it has no bearing on Ingrid.
      - after: patel_admits
        say: >-
          Because I am the only doctor for eight hundred miles, and I cannot see. One word to head office and
          I never practise again. I thought I could last until the plane.
    whom_suspect:
      - >-
        Nobody, since I wrote cold. If you insist on a name, Romero has the strength, and he knows every inch
        of that tunnel. That is anatomy, not evidence.
      - after: patel_admits
        say: >-
          Romero, if you force me, and only because he is strong and knows the tunnel. But you have seen what
          my opinion is worth today. I would get a second.
    about_you: >-
      I have been a doctor for thirty years, mostly in Mumbai, and this is my third winter here. I am also the
      dentist and the barber. I came for the quiet.
    small_talk:
      - >-
        I am upright, thank you. I have not slept and I have lost a friend. You have had nothing hot since midnight,
        so sit down while you talk.
      - after: lights_fail
        say: >-
          I was better before the lights went out. It is one thing to sign for a death, and another to hear the
          cause of it breathing in the room.
    what_noticed:
      - >-
        No cry, and no crash from below. I heard her toast at nine, and the usual remarks about the saw at ten.
        Otherwise four people being determinedly merry.
      - after: patel_admits
        say: >-
          I saw very little, as you now know. I heard no cry and no crash from below. Only the generator, and
          four people being determinedly merry.
    what_gain: >-
      Nothing. I am not in her will, and the command goes to you. I get an inquiry, and one patient fewer.
    time_of_death:
      - >-
        I cannot give you an hour. We time a death by cooling and stiffness, and at fifty below everything is
        cold and stiff. After eight, and well before you found her.
      - after: patel_admits
        say: >-
          The best eyes in the world could not tell you that. A frozen body keeps no time. You will have to get
          the hour from something other than her.
    health: >-
      She was the fittest person here. Heart, lungs and blood pressure of a woman of thirty, and she took no
      medicines. Nor was she despairing. She had ordered next month's menus.
    enemies: >-
      I know of no enemy. She and I disagreed weekly, chiefly about her safety, and she always won. If she had
      something hard to say, she said it in private.
    family:
      - >-
        I was married once, briefly, and have no children. Ingrid was a widow, with one daughter. I rather envied
        her the daughter.
      - after: patel_on_sinclair
        say: >-
          I have a former husband, and a sister in Pune to whom I have not spoken since our mother's funeral.
          Ingrid did better, she had a daughter who wrote every week.
    romance: >-
      There was no romance, with me or with anyone. In a crew this size the doctor is told, or works it out.
      Ingrid was a widow and seemed content to be one.
    money:
      - >-
        I have a salary and no fortune. Ingrid had the same, and I suppose it goes to her daughter. She neither
        lent nor borrowed.
      - after: patel_admits
        say: >-
          I need money. The treatment costs far more than I have saved. But Ingrid had only her salary, and
          I suppose that goes to her daughter.
    dinner: >-
      Lamb, pudding, and one bottle of wine among the lot of us. We all ate from the same dishes and nobody was
      drunk. Ingrid made me wear a hat, and left at eight.
    discovery:
      - >-
        You found her, and you called me down. I pronounced her dead where she lay. Nobody had missed her, because
        she often worked until breakfast.
      - after: patel_admits
        say: >-
          You found her, and called me down. I knelt, I felt that she was frozen through, and I stood up again.
          That was my examination.
    clock: >-
      It is right, if that is what you are asking. Nobody here can alter it. We changed the watches by it.
    skylight: >-
      It does not open. I prescribed it, in a way. I told her that nobody should work all night without something
      to look up at.
    machine:
      - I know nothing about her equipment. She does not let me dust in there.
      - after: tape
        say: >-
          Every room upstairs, so my surgery too. I have told people things in there that were for them alone.
          No, I did not know.
    receiver: >-
      He spends his evenings bent under that desk. I treated him for the back, and did not ask what he was looking
      at.
    romero_alibi: >-
      He took his turn when his card said. Where he went once he was through the door, I cannot tell you.
    kowalski_alibi: That is the hour he drew, yes. I can vouch for him at the table, and nowhere else.
    sinclair_alibi: That was her hour. The table was a good deal quieter. I cannot tell you how she spent
      it.
    romero_on_larsen:
      - He said all well, and I took his word. I was not in the vault with him, or with the saw.
      - after: romero_admits
        say: >-
          He has taken that back, I understand. It was never the saw, and his tick is as good as anyone else's.
    kowalski_on_larsen:
      - That is what he told us. I did not hear it from Ingrid.
      - after: kowalski_admits
        say: He has withdrawn that, poor man. I never did hear it from Ingrid.
    sinclair_on_larsen:
      - >-
        A voice came from the loudspeaker, and we stood for it. For the rest you have only her word, as you have
        mine.
      - after: sinclair_admits
        say: Live from last Tuesday, it appears. And we all stood up.
    doctor: >-
      There is little to tell. I am fifty eight, I have been a doctor for thirty years, and I am not the patient
      here.
    sick_bay:
      - >-
        One bed, one cabinet, and everything exactly where I put it. Kindly leave it so. I dislike having things
        moved.
      - after: patel_admits
        say: >-
          Everything is exactly where I put it, and now you know why. In there I can still pass for a doctor.
    cabinet:
      - >-
        Sealed, and correct to the last tablet. Ingrid took nothing, and nobody was drugged. I like a large, clear
        label.
      - after: patel_admits
        say: >-
          Sealed, and correct. I count the tablets by touch, and the labels are large for the reason you know.
          Nobody was drugged.
    blackout: >-
      I did not touch the switch, that I will say, as will we all. I heard paper tear, and somebody breathing
      through the mouth. The map showed where Ingrid had been digging.
    cores: >-
      They are her life, filed by year. Each weighs about as much as a newborn child. I told her not to stack
      them so high.
    tube:
      - It was her chocolate store. If she has put anything else there, you had better go and see.
      - after: tube_seen
        say: >-
          Read me the note. So she gave this person until after midwinter, and told them so. That is Ingrid exactly.
          I cannot tell you whom she meant.
    romero_overheard: >-
      I was pulling her tooth. It was a lower molar, the thing in my hand was the forceps, and it was over very
      quickly. You may count her teeth if you wish.
    sinclair_on_meteorite: >-
      I did ask the price. I have also priced my flat, my bangles and one of my kidneys. Arithmetic is not theft.
    kowalski_overheard: That will have been the gantry rail. He shouts about it every winter, and I send a memorandum.
    sinclair_overheard: Kowalski kneels very easily. I should ask him before you build on it.
    romero_no_record:
      - An alarm that keeps no record? When a patient is so sure that a part does not hurt, I examine that part.
      - after: garden_seen
        say: >-
          So he lied twice. The first was for his plants and the second for his licence. I am in no position to
          scold.
    sinclair_only_plays:
      - She recorded the toast on something. I should look at the machine, and not at her.
      - after: machine_seen
        say: It only plays, and I only had a little eye strain. We are all of us poor liars.
    galley: >-
      We eat there, and sit there, and are cheerful there by rota. Nobody has had the stomach to clear the table.
