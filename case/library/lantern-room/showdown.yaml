# Each culprit makes the player state the way in, the hour, and then the reason or the means.
objections:
  owner_way:
    in: [B]
    say: There is a window and a hoist, Doctor, so why must it be somebody who came by the stairs?
    met_by: [hoist_unused, ladder_unused, bolt_seen, owner_on_room]
    reply: >-
      Dust in the one and snow on the other. I thought they could only lead away from me. I had not seen that,
      untouched, they would leave you the stairs.
  owner_bolted:
    in: [A]
    say: Forgive me, Doctor, but the door was bolted, so how am I supposed to have come in?
    met_by: [ladder_climbed, owner_window, screws_seen, screw_falls, window_seen,
      came_rusty, palms_seen, owner_on_ladder, owner_on_palms]
    reply: >-
      The window. I was sure the sill would be smooth again in an hour, it was snowing so hard. But I had
      knelt there with all my weight.
  owner_next_door:
    in: [A, B]
    say: I can account for one hour of my night, Doctor, so what says that his visitor came at any other?
    met_by: [tape_played, time_card, owner_admits, owner_on_tape, tofu_maker_vouches, chair_seen, editor_recorder]
    reply: >-
      The college clock. And I went to work next door only at half past one. I have heard it
      strike for thirty years, Doctor, and I
      had stopped noticing.
  owner_reason:
    in: [A]
    say: All three of us had cause, so what shows which cause it was?
    met_by: [letters_read, owner_letters, editor_letters, novelist_letters, owner_on_prize]
    reply: >-
      Only the one to the newspaper. Yes. I could have borne being poor, Doctor. I have had the practice.
      Would you let me finish this glass? Then I will tell you.
  owner_alive:
    in: [B]
    say: Then he was alive to bolt the door behind his visitor, so what could have killed him afterwards?
    met_by: [body_stained, bottle_blue, rat_poison_seen, owner_on_poison, editor_on_poison, novelist_on_poison,
      owner_on_drink, editor_on_drink, novelist_on_drink, came_stained, cuff_seen, glass_seen, bottle_seen,
      cushion_clean, heron_dusty]
    reply: >-
      Blue. I never saw it, you know, by the lantern. I have never served a member anything I was ashamed
      of, until tonight. Please excuse me. I must stand up for this.
  editor_hoist:
    in: [C]
    say: "Query, Doctor: the grille is sealed and his door was bolted, so how did I get in?"
    met_by: [hoist_ridden, owner_hoist, calendar_seen, editor_on_hoist, editor_on_traces, owner_on_hoist]
    reply: >-
      The dust. And sixty kilos lets out Mr Hasegawa. All right. That puts somebody small in the room. It's not yet
      a name.
  editor_ladder:
    in: [D]
    say: 'Query, Doctor: the grille is sealed and his door was bolted, so how did I get in?'
    met_by: [ladder_climbed, owner_window, screws_seen, screw_falls, window_seen,
      editor_on_hoist, editor_on_traces]
    reply: >-
      The sill. And two good hands lets out Tachibana sensei. All right. That puts somebody on a ladder. It's
      not yet a name.
  editor_hour:
    in: [C, D]
    say: I can account for part of my night, so what says that the visitor came at any other time?
    met_by: [tape_played, ward_confirms, editor_admits, editor_on_tape, chair_seen, editor_recorder]
    reply: >-
      The clock. I rang off at half past twelve. Two years of typing those tapes, and I never once transcribed the
      clock.
  editor_grief:
    in: [C]
    say: He was taking my money and my career, so where's your source for saying that it was about Satoshi?
    met_by: [letters_read, owner_letters, editor_letters, novelist_letters, editor_on_poet, editor_father,
      novelist_on_child]
    reply: >-
      I should have taken all three. Anyone would have. But I could only see the one word, forgive. No further
      queries, Doctor. Let it stand.
  editor_sums:
    in: [D]
    say: I had three reasons to hate him tonight, so where's your source for saying that it was money?
    met_by: [letters_read, owner_letters, editor_letters, novelist_letters, editor_on_inheritance]
    reply: >-
      Only the will. Yes. I'd have liked it to be grief, Doctor. It would read better. No further queries.
      Let it stand.
  novelist_hoist:
    in: [E]
    say: A bolted door, and an old woman with one hand, so how do you get me into the room?
    met_by: [hoist_ridden, owner_hoist, calendar_seen, novelist_on_hoist, novelist_on_rider, owner_on_hoist]
    reply: >-
      My hoist. One finger, and forty-one kilos. I did wonder about the dust, but one can't do housework in plaster.
  novelist_door:
    in: [F]
    say: With a window and a hoist to choose from, why should your murderer be somebody who simply knocked?
    met_by: [hoist_unused, ladder_unused, bolt_seen, owner_on_room]
    reply: >-
      Both untouched. So it was the stairs, and poor Naomi is out of the story. How very plain. I should never
      have dared it in a book.
  novelist_hour:
    in: [E, F]
    say: Half of Tokyo was listening to me tonight, so what says that he had his visitor when I was off the air?
    met_by: [tape_played, novelist_admits, telegram_seen, coats_searched, novelist_on_tape, chair_seen,
      editor_recorder]
    reply: That wretched clock. One hour of alibi, and it is the wrong one. I have always been weak on chronology.
  novelist_name:
    in: [E]
    say: You still lack a motive, Doctor, for what shows which of his three letters I could not bear?
    met_by: [letters_read, owner_letters, editor_letters, novelist_letters, novelist_on_prize]
    reply: >-
      The newspaper. Not love, not grief, only my name in a schoolbook. How small it sounds, read back. Sit
      down, Doctor.
  novelist_bolt:
    in: [F]
    say: >-
      But the door was bolted afterwards, and dead men don't, so what could kill him and leave him time for
      that?
    met_by: [body_wounded, heron_bloodied, paperweight_seen, bottle_clear, cushion_clean]
    reply: >-
      Some minutes. He could walk, and talk, and he knew? Oh, Daigo. Oh, you impossible man. What did you
      do?
