# What happens unasked: two second lies, the blackout, and the four motives, one from each suspect.
# No two motives share a trigger, so they come one at a time, and the three in Larsen's list come before the piano.
clues:
  romero_no_record:
    when: event
    needs: romero_admits
    by: mechanic
    label: Romero's story about the alarm
    lie: true
    say: >-
      You ask whether lamps on the vault's line would not upset the vault's alarm. Romero folds his rag in four.
      "A little, maybe. But it keeps no record, deputy. Behind that wall is plants, only plants." He folds the
      rag again.
    note: >-
      Romero says that there are only plants behind his wall, and that the vault alarm keeps no record.
  sinclair_only_plays:
    when: event
    needs: sinclair_admits
    by: operator
    label: Sinclair's story about the machine
    lie: true
    say: >-
      You ask whether this machine was recording anything last night. "It only plays, mate. It's packed away,
      and you'd learn nothing off it." She says it well. But the loudspeaker lead has to end somewhere, and it
      runs into the radio room ceiling.
    note: >-
      Sinclair says her machine in the radio room only plays, and recorded nothing; the loudspeaker lead runs
      into the ceiling there.
  lights_fail:
    when: event
    needs: printout_seen or tape_heard or photograph_seen or body_opened
    finds: [blackout, diary]
    say: >-
      You are crossing the galley when every light goes out. The fans stop. A chair falls, somebody breathes close
      by, and paper tears. When you find the main switch, all four are there, blinking. Larsen's map of the
      snowfield has been ripped from the wall. One of them is afraid of something she hid. Her diary is safe, at
      least.
    note: >-
      Somebody cut the power and stole Larsen's map of the snowfield, as if afraid of something she hid, but her
      diary is safe.
  romero_tells_closing:
    when: event
    needs: galley_searched or diary_seen
    by: mechanic
    label: Romero's news of the closing
    finds: closing
    say: >-
      Romero comes by with a chair he has mended. "I broke it, deputy, the day she told us. They close this station
      in spring. For us four it is the only home. So people will say that is a reason. But Ingrid fought it, eleven
      letters, and she lost. It is final, whoever is the boss." He sets the chair at her place.
    note: >-
      Romero says the station is closing in spring, though Larsen fought it, and that the decision is final whoever
      leads.
  sinclair_tells_name:
    when: event
    needs: radio_room_searched or piano
    by: operator
    label: Sinclair's news of the tip
    finds: query
    say: >-
      Sinclair pulls one earphone aside. "It's in the signal book in my writing, so you'd only ask why I hadn't
      said. Unsigned tip,
      sent to head office. Says one of us four is living under a false name. Head office would've binned it, with
      no proof. But Ingrid started writing letters." She lets the earphone snap back.
    note: >-
      Sinclair says an unsigned tip accused one of the four of using a false name, which head office would drop
      unless Larsen found proof.
  patel_tells_meteorite:
    when: event
    needs: sick_bay_searched or tube
    by: doctor
    label: Patel's news of the meteorite
    finds: meteorite
    say: >-
      You catch Patel putting away a small glass case, empty, and ask what it is for. "Any of the others would
      tell you," she says. "That held a meteorite, a piece of Mars, worth a house. It vanished in May. Ingrid searched
      for a week, and then she stopped searching. I have often wondered why."
    note: >-
      Patel says a meteorite worth a house vanished in May, and that Larsen searched for a week and then stopped.
  kowalski_tells_oliver:
    when: event
    needs: kowalski_admits or tube_seen
    by: weatherman
    label: Kowalski's account of Oliver
    finds: oliver
    say: >-
      Kowalski comes to find you, holding a mug with another man's name on it. "Oliver. Our student. It is all in
      the accident book. In April he fell into a crevasse, and hung there on the blue rope. The sledge hung on the
      green, dragging all four of us in. Then the blue parted. Frayed, we reported. But Ingrid kept going back
      there, with a shovel."
    note: >-
      Kowalski says Oliver died in a crevasse in April when his blue rope parted, reportedly frayed, and that
      Larsen kept going back to dig.
