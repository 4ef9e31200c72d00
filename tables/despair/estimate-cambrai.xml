<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-cambrai" system="despair" source="house"
          title="Who is winning in cambrai" games="2000" seed="1">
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
  <fitted table="cambrai" digest="ea94ab61a8aad506"/>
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
  <fitted option="events" value="yes"/>

  <model mode="play" side="allies" left="0 1"
         base="-56197 -37607"
         tide="0 8">
    <weight gauge="lead" is="5691 4314"/>
    <weight gauge="to-earn" is="12528 9403"/>
    <weight gauge="banked" is="2512 2000"/>
    <weight gauge="footholds" is="1092 800"/>
    <weight gauge="pool-footholds" is="-2662 -2000"/>
    <weight gauge="gaps" is="-2811 -2000"/>
    <weight gauge="thin-line" is="-2614 -2037"/>
    <weight gauge="targets" is="33800 25371"/>
    <weight gauge="stranded" is="-2577 -2000"/>
    <weight gauge="blocks" is="101 77"/>
    <weight gauge="pool" is="-33 -25"/>
    <weight gauge="share" is="518 650"/>
    <weight gauge="forward" is="348 262"/>
    <weight gauge="spearhead" is="714 293"/>
    <weight gauge="support" is="24966 18749"/>
    <weight gauge="pool-support" is="-582 -448"/>
    <weight gauge="research" is="4017 2273"/>
    <weight gauge="economy" is="4266 2000"/>
    <weight gauge="prize" is="2553 2000"/>
    <weight gauge="pool-prize" is="-2324 -2000"/>
    <weight gauge="pool-next" is="-11282 -8468"/>
  </model>

  <model mode="play" side="central" left="0 1"
         base="-10667 -4209"
         tide="0 7">
    <weight gauge="lead" is="5691 4314"/>
    <weight gauge="to-earn" is="12528 9403"/>
    <weight gauge="banked" is="2512 2000"/>
    <weight gauge="footholds" is="1092 800"/>
    <weight gauge="pool-footholds" is="-2662 -2000"/>
    <weight gauge="gaps" is="-2811 -2000"/>
    <weight gauge="thin-line" is="-2614 -2037"/>
    <weight gauge="targets" is="1829 1374"/>
    <weight gauge="stranded" is="-2577 -2000"/>
    <weight gauge="blocks" is="101 77"/>
    <weight gauge="pool" is="-33 -26"/>
    <weight gauge="share" is="254 452"/>
    <weight gauge="forward" is="120 91"/>
    <weight gauge="spearhead" is="445 91"/>
    <weight gauge="support" is="432 335"/>
    <weight gauge="pool-support" is="-582 -448"/>
    <weight gauge="research" is="4017 2273"/>
    <weight gauge="economy" is="4266 2000"/>
    <weight gauge="prize" is="2553 2000"/>
    <weight gauge="pool-prize" is="-2324 -2000"/>
    <weight gauge="pool-next" is="-11282 -8468"/>
  </model>
</estimate>
