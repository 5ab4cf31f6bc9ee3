# Two objections a night: the how or the why, and then the hut.
objections:
  gardener_accident:
    in: [A]
    say: A marrow fell on the man, so what did you find on him as says different?
    met_by: [under_marrow, tub_used, huts_opened, shoe_close, body_look, wheelbarrow_look, marquee_search]
    reply: Ar. I never did know when to stop watering.
  gardener_reason:
    in: [D]
    say: Nobody kills over a bit of sand, so what says the Major knew anything worse?
    met_by: [last_entry, diary_look, gardener_on_marriage, gardener_on_nights, vicar_on_marriage, postmistress_on_gardener,
      postmistress_on_victim]
    reply: Ar. I always did sow two, in case one didn't take.
  gardener_hut_a:
    in: [A]
    say: Any of us might have had that hut, so what did you find as shows who was really where?
    met_by: &gardener_placed [under_boards, vicar_admits, gardener_on_boards, postmistress_on_boards, vicar_on_boards]
    reply: Their rubbish, and none of mine. Undone by a tidy set of books. Oh, I say. How perfectly sickening.
  gardener_hut_d:
    in: [D]
    say: Any of us might have had that hut, so what did you find as shows who was really where?
    met_by: *gardener_placed
    reply: Their rubbish, and none of mine. That's what comes of being house trained. Twice over.

  postmistress_reason:
    in: [B]
    say: One does not do murder over jam, dear, so what says the Major knew anything worse?
    met_by: [last_entry, diary_look, handbag_look, postmistress_on_handbag, postmistress_on_marriage, vicar_on_marriage,
      postmistress_on_victim, postmistress_admits]
    reply: I should have used marmalade. Nothing gets through marmalade.
  postmistress_accident:
    in: [E]
    say: A marrow fell on him, dear, so what did you find on him that says otherwise?
    met_by: [under_marrow, tub_used, huts_opened, shoe_close, body_look, wheelbarrow_look, marquee_search]
    reply: Damaged in transit. I did go over him with a tea towel.
  postmistress_hut_b:
    in: [B]
    say: Any of us might have had that hut, so what did you find that shows who was really where?
    met_by: &postmistress_placed [under_boards, vicar_admits, gardener_on_boards, postmistress_on_boards, vicar_on_boards]
    reply: Caught, because two men could not pick up after themselves. I might have known. Pass me my bag, dear.
  postmistress_hut_e:
    in: [E]
    say: Any of us might have had that hut, so what did you find that shows who was really where?
    met_by: *postmistress_placed
    reply: Caught, because two men could not pick up after themselves. I might have known. Pass me my bag, dear.

  vicar_accident:
    in: [C]
    say: Surely a marrow fell on him, so what did you find on him that says otherwise?
    met_by: [under_marrow, string_used, huts_opened, shoe_close, body_look, wheelbarrow_look, marquee_search]
    reply: Ah. No. I suppose an act of God would not go in links.
  vicar_reason:
    in: [F]
    say: One hardly kills over a few bets, so what says the Major knew anything worse?
    met_by: [last_entry, diary_look, hymn_book_look, vicar_on_names, postmistress_on_names, postmistress_on_victim]
    reply: Never born. And I have preached so often on being born again.
  vicar_hut_c:
    in: [C]
    say: Any of us might have had that hut, so what did you find that shows who was really where?
    met_by: &vicar_placed [under_boards, vicar_admits, gardener_on_boards, postmistress_on_boards, vicar_on_boards]
    reply: And I told you where to press. I never could keep a good tip to myself. Well. Weighed in.
  vicar_hut_f:
    in: [F]
    say: Any of us might have had that hut, so what did you find that shows who was really where?
    met_by: *vicar_placed
    reply: And I told you where to press. I never could keep a good tip to myself. Well. Weighed in.
