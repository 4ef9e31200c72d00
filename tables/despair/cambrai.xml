<?xml version="1.0" encoding="UTF-8"?>
<!-- A lesson, in the form that final-push.xml explains. The 46 hidden CV, the two blocks of 4 CV
     and the tank technology of 8 are those of the published examples. The rest are house values. -->
<scenario id="cambrai" system="despair" title="Cambrai, 1917: a lesson" source="house" rule="SH15"
          map="cambrai-sector" first="7" last="7" single-phase="yes">
  <about>Ten minutes, and one attack. Clear the enemy out of Cambrai and you win.</about>

  <lesson step="recon" exercise="yes" advice="recon lens; done"
    pointing="Click Lens to scout it, confirm the order, and press Done. The enemy is only a
    number, the pool, until you look or attack. Then dice decide how much of it was in that hex
    all along.">
    Your army is blocks on the map, and its strength is counted in CV. The enemy
    is "the pool": just a number, until you look or attack. Then dice decide how much of it was in
    that hex all along. Try `map`, and `status` for the numbers. Each hex of the pool's stands for
    three blocks, and scouts have already seen two at Cambrai, only 4 CV between them. Send them
    over the next hex too: `recon lens`, then `done`.</lesson>

  <lesson step="move" exercise="yes" advice="mass cambrai; done"
    pointing="Click Cambrai, choose Mass, and confirm: every block in reach gathers there. Then
    press Done. Defenders shoot first, so bring two or three times their strength, which is
    counted in CV.">
    Whatever your scouts saw at Lens came out of the hidden CV, which leaves less
    for Cambrai. Defenders shoot first, so bring two or three times their strength. `targets` shows
    what you know, and what you can bring. Compare `odds mass cambrai 14` with `odds mass cambrai`.
    Then `mass cambrai` gathers every block in reach, and `done` goes on. `undo` takes back a
    move.</lesson>

  <lesson step="attacks" exercise="yes" advice="attack cambrai artillery 8; done"
    pointing="Click Cambrai to attack it with all your guns, and see the odds. Confirm the order
    and press Done. The pool answers with guns, with blocks, and perhaps with reinforcements.">
    You must declare every attack before the pool answers any. Type
    `attack cambrai artillery 8`. Nothing is rolled yet: `odds` gives your chances, and
    `withdraw cambrai` cancels the order. `done` commits it. Watch the pool answer three times: with
    guns, with blocks, and perhaps with reinforcements.</lesson>

  <lesson step="breakout"
    pointing="That is a hex cleared. A tank counter now lets 8 CV press on: click a marked hex
    beyond Cambrai, and confirm. Attack there if you dare, and press Done.">
    That is a hex cleared. `why` shows every table and die behind it. Now a
    tank counter lets 8 CV press on before the pool can dig in: type `breakout cambrai` and one of
    the hexes below, `attack` there if you dare, and `done`. In a full game the pool would strike
    back next, and walk into any hex that you left empty. When you are ready for that:
    `salient play despair`.</lesson>

  <war blocks="allies" target="3">
    <front central="lens cambrai bellicourt"/>
    <blocks line="3" artillery="8" air="3" counters="1" tanks="8">
      <stack hex="cambrai" infantry="8"/>
      <stack hex="arras" infantry="16"/>
      <stack hex="peronne" infantry="14"/>
      <stack hex="albert" cavalry="8"/>
    </blocks>
    <pool total="50" easy="-20" hard="20" artillery="6" air="2" logistics="1">
      <seen hex="cambrai" blocks="2" cv="4"/>
    </pool>
  </war>

  <war blocks="central" target="3">
    <front allies="lens cambrai bellicourt"/>
    <blocks line="3" artillery="8" air="3" counters="1" tanks="8">
      <stack hex="cambrai" infantry="8"/>
      <stack hex="denain" infantry="16"/>
      <stack hex="le-cateau" infantry="14"/>
      <stack hex="hirson" cavalry="8"/>
    </blocks>
    <pool total="50" easy="-20" hard="20" artillery="6" air="2" logistics="1">
      <seen hex="cambrai" blocks="2" cv="4"/>
    </pool>
  </war>
</scenario>
