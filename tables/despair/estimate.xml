<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate" system="despair" source="house"
          title="Who is winning in any scenario" games="3000" seed="1">
  <!-- The gauges:
    lead                   the final score if no hex changes hands again, less the target
    to-earn                the part of the target that belongs to the time left
    banked                 the score so far, less the part that belongs to the time gone
    footholds              the points at stake in the pool's contested hexes
    pool-footholds         the same in the blocks' contested hexes
    gaps                   the same in the empty hexes of the line
    thin-line              the same along the line, less for each CV that holds it
    targets                the same in the pool's hexes, more for each CV in or by them
    stranded               CV out of supply
    blocks                 the blocks' CV
    pool                   the pool's CV
    share                  the blocks' percentage of all the CV
    forward                CV on the line or next to it
    spearhead              the most CV in or by one of the pool's hexes
    support                the blocks' artillery, air, logistics and tank counters
    pool-support           the pool's
    research               the blocks' lead in gas, masks, aircraft and tanks
    economy                their lead in unspent economy
    prize                  how near they are to a hex that wins the war
    pool-prize             how near the pool is to one
    pool-next              whether the next attacks are the pool's -->
  <fitted table="figures" digest="d94eabe0307a66ad"/>
  <fitted table="artillery-response" digest="2cbcd8d16dcf82ff"/>
  <fitted table="hidden-cv" digest="3d89e86ec7035c99"/>
  <fitted table="reinforcement" digest="903e6836af924354"/>
  <fitted table="air-response" digest="1afb0d697d102fd5"/>
  <fitted table="recon-block" digest="12423a11656ba094"/>
  <fitted table="posture" digest="c1d3621217631882"/>
  <fitted table="commitment" digest="c31c8801405ec371"/>
  <fitted table="trench-dice" digest="46664439d7840b6e"/>
  <fitted table="cambrai-sector" digest="b55a63ffd12f464e"/>
  <fitted table="western-front" digest="1d1b4f13113e1602"/>
  <fitted table="events" digest="844ba0264858065a"/>

  <model mode="play" left="0 1 3 6 10 16 24"
         base="-1528 -3484 -7610 -4968 -12324 -7039 -9715">
    <weight gauge="lead" is="5691 4314 1987 1439 1101 217 393"/>
    <weight gauge="to-earn" is="12528 9403 62 1252 62 62 62"/>
    <weight gauge="banked" is="985 854 2439 1250 145 865 754"/>
    <weight gauge="footholds" is="38 9 9 9 9 9 9"/>
    <weight gauge="pool-footholds" is="-8 -8 -8 -8 -8 -8 -8"/>
    <weight gauge="gaps" is="-210 -48 -48 -48 -413 -48 -48"/>
    <weight gauge="thin-line" is="-2614 -2037 -15 -271 -19 -15 -15"/>
    <weight gauge="targets" is="8 8 44 8 93 8 38"/>
    <weight gauge="stranded" is="-43 -98 -43 -43 -188 -164 -298"/>
    <weight gauge="blocks" is="3 3 101 5 58 122 138"/>
    <weight gauge="pool" is="-3 -3 -3 -73 -3 -94 -68"/>
    <weight gauge="share" is="651 750 846 1124 1581 1294 1607"/>
    <weight gauge="forward" is="3 3 3 3 3 3 3"/>
    <weight gauge="spearhead" is="369 34 9 9 9 9 81"/>
    <weight gauge="support" is="42 42 42 42 1270 42 42"/>
    <weight gauge="pool-support" is="-43 -43 -43 -180 -96 -43 -43"/>
    <weight gauge="research" is="4017 2273 2967 2880 63 4370 2273"/>
    <weight gauge="economy" is="1780 134 1189 754 1113 831 362"/>
    <weight gauge="prize" is="335 335 335 335 335 335 335"/>
    <weight gauge="pool-prize" is="-112 -340 -112 -112 -775 -112 -112"/>
    <weight gauge="pool-next" is="-11282 -8468 -11351 -10281 -16690 -5267 -11104"/>
  </model>
</estimate>
