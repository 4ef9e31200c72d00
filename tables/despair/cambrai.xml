<?xml version="1.0" encoding="UTF-8"?>
<!-- A lesson, in the form that final-push.xml explains. The 46 hidden CV, the two blocks of 4 CV
     and the tank technology of 8 are those of the published examples. The rest are house values. -->
<scenario id="cambrai" system="despair" title="Cambrai, 1917: a lesson" source="house" rule="SH15"
          map="cambrai-sector" first="7" last="7" single-phase="yes">
  <about>Ten minutes, and one attack. Clear the enemy out of Cambrai and you win.</about>

  <lesson step="recon">Your army is blocks on the map, and its strength is counted in CV. The
    enemy's is "the pool": a number, of which nothing is anywhere until you look or attack. Then
    dice decide how much was there all along. Type `map` to see the front and `status` for the
    numbers. Every hex of the pool's stands for three blocks, and scouts have already seen two at
    Cambrai, only 4 CV between them. Now look at its neighbour: `recon lens`, then
    `done`.</lesson>

  <lesson step="move">The front is the hexes where both sides stand, and you can fight only there.
    Defenders shoot first, so attack with two or three times their strength. The third block at
    Cambrai can be at most 10 CV, and 5 more may be rushed up. Type `roster` to see your blocks,
    `mass cambrai` to gather all that can reach, then `done`. `undo` takes back any move.</lesson>

  <lesson step="attacks">You must declare every attack before the pool answers any. Type
    `attack cambrai artillery 8`. Nothing is rolled yet: `odds` gives your chances, and
    `withdraw cambrai` cancels the order. (A small attack meets less: under 15 CV, and again under
    6, the pool must read a weaker column of its table. It rarely takes the hex.) When you are
    ready, `done`. Afterwards, `why` shows every table and die behind the result.</lesson>

  <lesson step="breakout">Cambrai is yours, and with it the lesson; try `why` now. A tank counter
    lets 8 CV press on before the pool can dig in. Type `breakout cambrai` and a hex from the
    list below; then `attack` that hex, or leave it; then `done`. In a full game the pool would
    now strike back, so keep some guns in hand and leave no hex on the line empty. When you are
    ready for that: `salient play despair`.</lesson>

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
