# Secret: her sight is failing. Her confession opens the closer look at the body.
clues:
  patel_alibi:
    when: [ask doctor about alibi, ask doctor about watches, ask doctor about log]
    lie: true
    finds: video
    label: Patel's account of her watch
    versions:
      patel_fourth:
        in: [A, B, C, D]
        say: >-
          I drew the last watch, from eleven. My statement this morning was that I checked on her, and left her
          in good health. Otherwise I was at the table, in a paper hat. Do not spend your breath asking each of
          us. We filmed the dinner for our families. The camera is on top of the fridge.
        note: Patel says she had the watch from eleven and left Larsen well; the dinner video, on the galley fridge, shows every watch.
      patel_second:
        in: [E, F, G, H]
        say: >-
          I drew the second watch, from nine. My statement this morning was that I checked on her, and left her
          in good health. Otherwise I was at the table, in a paper hat. Do not spend your breath asking each of
          us. We filmed the dinner for our families. The camera is on top of the fridge.
        note: Patel says she had the watch from nine and left Larsen well; the dinner video, on the galley fridge, shows every watch.
  patel_on_larsen:
    when: ask doctor about victim
    lie: true
    label: Patel's verdict on the death
    say: >-
      You know what I put on the certificate. Examined in full, no marks, died of cold. She used to read me the
      menu every evening, aloud, as a joke. I shall miss the joke.
    note: Patel's certificate claims that she examined Larsen in full, and that the cold killed her.
  patel_admits:
    when:
      - show certificate to doctor
      - show magnifier to doctor
      - show body to doctor
      - ask doctor about sick_bay
      - ask doctor about doctor
      - show patel_on_larsen to doctor
      - show romero_on_patel to doctor
      - show kowalski_on_patel to doctor
      - show sinclair_on_patel to doctor
      - show romero_on_death to doctor
      - show kowalski_on_death to doctor
      - show sinclair_on_death to doctor
    needs: body_seen or certificate or romero_on_patel or kowalski_on_patel or sinclair_on_patel
    too_soon: I have given my opinion. Look at her yourself, or at my sick bay, before you quarrel with it.
    breaks: [patel_alibi, patel_on_larsen]
    label: Patel's confession about her eyes
    called: [her eyes, her eyesight, going blind]
    say: >-
      Stop. I am going blind. The edges are left, but the middle has gone. I can cross a room. I cannot read a
      face, or a wound. I never examined her, and my tick in the log is worth nothing either. So you must be my
      eyes. Lay warm cloths on the hood until it softens. Then look at the body again. Head, throat, back.
    note: Patel admits she is going blind, never examined Larsen and ticked the log falsely; thaw the hood with warm cloths and examine the body again.
  patel_on_romero:
    when: [ask doctor about mechanic, ask doctor about workshop]
    say: >-
      By June we are all the colour of lard. Romero has a tan. On the forearms only. I have asked him no
      questions, because he is the one person here who is sleeping well.
    note: Patel says Romero has a suntan on his forearms, in the middle of the polar night.
  patel_on_kowalski:
    when: [ask doctor about weatherman, ask doctor about boots, ask doctor about sheets]
    say: >-
      I have treated everyone on this station for frostbite, except the man whose work is out of doors. Either
      he has remarkable circulation, or you should ask him how that balloon gets up.
    note: Patel says Kowalski alone has never had frostbite, and suggests asking him about the balloon.
  patel_on_sinclair:
    when: [ask doctor about operator, ask doctor about radio_room]
    say: >-
      Last week she asked after my sister. It was kindly meant. But I had mentioned my sister only once, to
      Ingrid, behind a closed door.
    note: Patel says Sinclair knows things that were said only behind closed doors.
  patel_on_toast:
    when: [ask doctor about toast, ask doctor about script, show sinclair_admits to doctor]
    say: >-
      Ingrid stammered. Only in speeches, but always in speeches. Last night she spoke for three minutes like a
      newsreader. I know of no such cure. Sinclair may.
    note: Patel says Larsen always stammered in speeches but not in last night's toast, and that Sinclair may know why.
  patel_on_dip:
    when:
      [
        ask doctor about dip,
        ask doctor about saw,
        ask doctor about cable,
        ask doctor about leaf,
        ask doctor about garden,
        show romero_admits to doctor,
      ]
    say: >-
      The lights dip at ten every night. Exactly at ten. Ingrid was never punctual for anything in her life.
      Electricity is Romero's patient, and I would take it up with him.
    note: Patel says the lights dip at exactly ten every night, though Larsen was never punctual, and refers you to Romero.
  patel_on_balloon:
    when: [ask doctor about balloon, ask doctor about timer, show kowalski_admits to doctor]
    say: >-
      The others went to the window and said, there it goes. Kowalski told us Ingrid had offered to launch it
      for him. He said so twice. He did not go to the window.
    note: Patel says it was Kowalski who told everyone that Larsen would launch the balloon.
  patel_on_vault:
    when: [ask doctor about vault, ask doctor about ladder, ask doctor about scarf]
    say: >-
      I wrote her three memoranda about that vault. The gantry has no rail, the scarf could catch in something,
      and the ice is stacked above head height. She used them as bookmarks. The body is the only witness to
      which of them mattered, if any.
    note: Patel had warned Larsen about the gantry, the scarf and the stacked ice, and says only the body can tell what mattered.
  patel_on_diary:
    when: [ask doctor about diary, ask doctor about cores, ask doctor about tube]
    finds: tube
    say: >-
      Her usual year is the year she was born. Nineteen seventy. She said her first breath was in that ice
      somewhere. Then she used the ice for an experiment, and kept chocolate in the tube. It is in the vault, on
      the bottom rack.
    note: Patel says Larsen's usual year is her birth year, nineteen seventy; examine that tube in the vault.
  patel_on_key:
    when: ask doctor about key
    say: Give it here. That is a teaspoon, or was. I have been missing it since May. Romero is the only surgeon for cutlery.
    note: Patel says only Romero could have made the key.
  patel_on_meteorite:
    when: ask doctor about meteorite
    say: >-
      Worth a house, they say. Or one course of a new treatment, at a clinic in Zurich. We have all done the sum
      in our own currency. Ingrid will have put her suspicions in her diary.
    note: Patel says the meteorite would pay for a treatment in Zurich, and that Larsen's suspicions would be in her diary.
  patel_on_oliver:
    when: ask doctor about oliver
    say: >-
      All four of us were out there, in a whiteout, in a tangle of lines. He hung for twenty minutes. He was
      making jokes. Then the rope was light. I signed that certificate too.
    note: Patel says all four suspects were on the ropes, in a whiteout, when Oliver fell.
  patel_on_troubles:
    when: [ask doctor about query, ask doctor about closing, ask doctor about noticeboard]
    say: >-
      Nobody winters here because things are going well at home. Close the station, check our papers, and each
      of us loses a hiding place. Which notice kept Ingrid awake, only her diary knows.
    note: Patel says each of them is hiding from something, and that only Larsen's diary knows which trouble mattered.
  patel_on_hour:
    when: [show video to doctor, show tape to doctor, show printout to doctor, show photograph to doctor]
    say: >-
      One reading is not a diagnosis. Find the last hour at which she was certainly alive, and the first at
      which she was certainly not. Then see whose chair was empty. I say that knowing mine was, once.
    note: Patel says to find the last hour Larsen was alive and the first she was dead, then see whose chair was empty.
  patel_on_piano:
    when: [ask doctor about piano, ask doctor about galley]
    say: >-
      Five months we have eaten in that room, with our backs against that furniture, passing the salt. I thought
      it was the one place where nobody was hiding anything.
    note: Patel had thought the galley the one place where nothing was hidden.
