format: 1
language: de
id: de-muehle
title: Tod in der Mühle
blurb: Der Müller liegt tot im Mehl.
minutes: 10
questions: 5
briefing: Der Müller Jürgen Weiß liegt tot in der Mühle. Nur der Geselle und die Bäckerin waren da.
victim: {name: Jürgen Weiß, pronoun: he, called: [der Müller]}
suspects:
  geselle: {name: Björn Krüger, role: der Geselle, pronoun: he, shrugs: [Weiß ich nicht.]}
  baeckerin: {name: Käthe Groß, role: die Bäckerin, pronoun: she, shrugs: [Keine Ahnung.]}
places:
  muehle: {label: die Mühle}
  kueche: {label: die Küche}
things:
  krug: {label: der Becher, at: muehle}
  spur: {label: die Fußspur, at: kueche}
methods:
  gift: {label: Gift im Bier}
  schlag: {label: einen Schlag}
motives:
  erbe: {label: das Erbe}
  geld: {label: die Schulden}
clues:
  c1: {when: search muehle, say: Ein Becher liegt im Mehl., note: In der Mühle liegt ein Becher.}
  c2: {when: search kueche, say: Eine Fußspur führt hinaus., note: In der Küche ist eine Fußspur.}
  c3: {when: examine krug, say: Er riecht bitter., note: Im Becher war Gift.}
  c4: {when: examine spur, say: Ein großer Männerstiefel., note: Die Spur stammt von einem Mann.}
  a1: {when: ask geselle about alibi, say: Ich habe geschlafen., note: Krüger will geschlafen haben.}
  a2: {when: ask baeckerin about alibi, say: Ich war am Ofen., note: Groß war am Ofen.}
  v1: {when: ask geselle about victim, say: Ein guter Meister., note: Krüger lobt ihn.}
  v2: {when: ask baeckerin about victim, say: Er wollte Björn enterben., note: Weiß wollte Krüger enterben.}
variants:
  A: {culprit: geselle, method: gift, motive: erbe, ending: Krüger vergiftete das Bier.}
deductions:
  - {from: c3, proves: gift, because: Im Becher war Gift.}
  - {from: [c4, a2], rules_out: baeckerin, because: Die Spur stammt von einem Mann.}
  - {from: v2, proves: erbe, because: Er sollte enterbt werden.}
hints:
  - {toward: a2, nudge: Frag die Bäckerin., pointer: Frag nach ihrem Alibi.}
  - {toward: v2, nudge: Frag die Bäckerin., pointer: Frag nach dem Müller.}
