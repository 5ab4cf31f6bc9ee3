# The hour, the method, then the motive.
objections:
  hour_a:
    in: [A]
    say: My watch ended at nine, mate, and you can't show she was dead by then.
    met_by: [tape_heard, machine_seen, wristwatch_seen, headset_seen, body_seen, sinclair_admits, script_seen,
      sinclair_on_tape, patel_on_tape]
    reply: >-
      The toast was mine, and the tape's got nothing on it but her watch. Ticking away on the mike, and no breath.
      My own machine. All right, that's the hour.
  hour_b:
    in: [B]
    say: At ten I am back at the table, deputy, so who says she was not alive then?
    met_by: [printout_seen, garden_seen, horn_seen, romero_admits, saw_seen, romero_on_printout, tape_heard]
    reply: >-
      Half an hour of that horn, and she does not lift a finger. And when I left the table she was alive, that I
      know. Yes. It is my hour.
  hour_c:
    in: [C]
    say: But the balloon went up at eleven, when I was back at table, so how can she have been dead?
    met_by: [photograph_seen, receiver_seen, kowalski_admits, timer_seen, kowalski_on_photograph, printout_seen,
      boots_seen]
    reply: >-
      The hen sent it up, and the camera looked down. Lying there at eleven, just as my hour ended. I have been
      observed by my own instrument.
  hour_d:
    in: [D]
    say: Three people had an hour alone before I did, so what shows she was still alive for mine?
    met_by: [photograph_seen, receiver_seen, kowalski_admits, timer_seen, kowalski_on_photograph]
    reply: >-
      At eleven, on her feet, and waving. I am told it is a good likeness. Very well. That leaves only my hour.
  hour_e:
    in: [E]
    say: I was back at the table by nine, and surely nothing shows that she was dead so early?
    met_by: [tape_heard, machine_seen, wristwatch_seen, headset_seen, body_seen, sinclair_admits, script_seen,
      sinclair_on_tape, patel_on_tape]
    reply: >-
      A recorded toast, and on the real line only her watch. Three minutes, and no breath. Yes. It is a very clean
      measurement.
  hour_f:
    in: [F]
    say: I was back in my chair at ten, and you have nothing to show that she was dead by then.
    met_by: [printout_seen, garden_seen, horn_seen, romero_admits, saw_seen, romero_on_printout, tape_heard]
    reply: >-
      No response to a horn at ten, just as I sat down again. I would accept that from a colleague. Very well, it was
      my hour.
  hour_g:
    in: [G]
    say: Diego had the whole last hour, mate, so what says she was dead before I got back at eleven?
    met_by: [photograph_seen, receiver_seen, kowalski_admits, timer_seen, kowalski_on_photograph, printout_seen]
    reply: >-
      Flat on the ice at eleven. A picture. It would be a picture. And she was alive when I left the table, I
      won't say she wasn't. All right, that's my hour.
  hour_h:
    in: [H]
    say: Three others had their hour before me, deputy, so who says she was still alive at eleven?
    met_by: [photograph_seen, receiver_seen, kowalski_admits, timer_seen, kowalski_on_photograph]
    reply: Waving. At eleven, through the window I cut for her. So it is my hour, and nobody else's. Go on.
  how_a:
    in: [A]
    say: It's fifty below down there, so what says anybody laid a hand on her?
    met_by: [body_opened, patel_admits, vault_searched, cores_seen]
    reply: Ice in her hair. I thought the hood would cover it. I thought it'd just look like more ice.
  how_b:
    in: [B]
    say: The paper says cold, so where is the mark of any hand on her?
    met_by: [body_opened, patel_admits, vault_searched, scarf_seen]
    reply: The pattern of the wool. It printed itself, like a tyre. I did not know it would do that.
  how_c:
    in: [C]
    say: People do simply freeze, it is in all the tables, so what shows that she did not?
    met_by: [body_opened, patel_admits, vault_searched, scarf_seen]
    reply: >-
      Herringbone. Her daughter counted every stitch of that. Please, you need not describe it further.
  how_d:
    in: [D]
    say: You are no pathologist, so on what finding do you say that she was struck?
    met_by: [body_opened, patel_admits, vault_searched, cores_seen]
    reply: >-
      One curved depression, with old ice in the hair. That is correctly observed. You would have made a doctor.
  how_e:
    in: [E]
    say: She might only have slipped, the floor is ice, so what shows that she was struck?
    met_by: [body_opened, patel_admits, vault_searched, cores_seen]
    reply: On the crown, and with bubbles in it. No, one does not slip upward. I withdraw the suggestion.
  how_f:
    in: [F]
    say: I warned her three times about that gantry, so what shows she did not simply fall?
    met_by: [body_opened, patel_admits, vault_searched, ladder_seen]
    reply: Two bruises, side by side. I did not think I had pressed so hard. One never does.
  how_g:
    in: [G]
    say: It's fifty below down there, so what says it wasn't just the cold?
    met_by: [body_opened, patel_admits, vault_searched, scarf_seen]
    reply: >-
      Right round, and the pattern showing. I pulled the hood so tight. I thought nobody'd look till November.
  how_h:
    in: [H]
    say: That gantry has no rail, deputy, so who says she did not fall by herself?
    met_by: [body_opened, patel_admits, vault_searched, ladder_seen]
    reply: >-
      Two hands, on her back. Six winters she asked me not to bother with a rail. And I did not bother.
  why_a:
    in: [A]
    say: She was the only friend I had, so what could she possibly have had on me?
    met_by: [piano_opened, tube_seen, key_seen, diary_seen, letter_seen, sinclair_tells_name, sinclair_slips_on_letter,
      sinclair_caught_on_letter,
      sinclair_on_letter]
    reply: >-
      In the piano. I had my back against it all winter. Go on, then, get the others in and play your tape. I'd
      like to hear something that's true.
  why_b:
    in: [B]
    say: Six winters I keep her warm, so what did she have of mine that I would kill for?
    met_by: [piano_opened, tube_seen, key_seen, diary_seen, stone_seen, patel_tells_meteorite, romero_slips_on_stone,
      romero_caught_on_stone,
      romero_on_stone, romero_on_meteorite]
    reply: >-
      The stone. And I cut the key for it myself, and I was proud of the teeth. Enough, deputy. Let me sit down.
  why_c:
    in: [C]
    say: I am afraid of everything, but what had I to fear from Ingrid?
    met_by: [piano_opened, tube_seen, key_seen, diary_seen, letter_seen, sinclair_tells_name, kowalski_slips_on_letter,
      kowalski_caught_on_letter,
      kowalski_on_letter, kowalski_on_query]
    reply: >-
      So the registrar did reply. How strange. I have been frightened for so long, and now it has stopped. Show
      me the photograph, please. I think I can look.
  why_d:
    in: [D]
    say: She had guessed about my eyes and kept silent, so what else could I have had to fear?
    met_by: [piano_opened, tube_seen, key_seen, diary_seen, stone_seen, patel_tells_meteorite, patel_slips_on_stone,
      patel_caught_on_stone,
      patel_on_stone, patel_on_meteorite, magnifier_seen]
    reply: >-
      The stone. In the galley, within reach of my chair. I could have found it by touch. No, I have no further
      objection.
  why_e:
    in: [E]
    say: She forgave me the weather, she forgave everything, so what was left for me to fear?
    met_by: [piano_opened, tube_seen, key_seen, diary_seen, rope_seen, kowalski_tells_oliver, kowalski_slips_on_rope,
      kowalski_caught_on_rope,
      kowalski_on_rope, kowalski_on_oliver]
    reply: >-
      The rope. It was under the low notes, and I thought it was my left hand. Yes. Oh, yes. May I turn my chair
      round? I cannot say it to faces.
  why_f:
    in: [F]
    say: She had guessed about my eyes and kept silent, so what else could I have had to fear?
    met_by: [piano_opened, tube_seen, key_seen, diary_seen, rope_seen, kowalski_tells_oliver, patel_slips_on_rope,
      patel_caught_on_rope,
      patel_on_rope, patel_on_oliver, magnifier_seen]
    reply: >-
      So she kept the end of it indoors. Give it to me, please. I should like to feel it once, and then I will
      tell you.
  why_g:
    in: [G]
    say: She'd never have sacked me over a few tapes, so what else did she have on me?
    met_by: [piano_opened, tube_seen, key_seen, diary_seen, rope_seen, kowalski_tells_oliver, sinclair_slips_on_rope,
      sinclair_caught_on_rope,
      sinclair_on_rope, sinclair_on_oliver]
    reply: >-
      The rope. She brought it in out of the cold. Course she did. Hang on, mate. I can't do this with these on.
  why_h:
    in: [H]
    say: For tomatoes a man does not kill, so what else did she know about me?
    met_by: [piano_opened, tube_seen, key_seen, diary_seen, letter_seen, sinclair_tells_name, romero_slips_on_letter,
      romero_caught_on_letter,
      romero_on_letter, romero_on_query]
    reply: >-
      The letter. Behind my own lock. She let me cut the key, and she thanked me. Give me that photograph, deputy.
      I want to see her wave.
