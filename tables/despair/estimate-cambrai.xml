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
         base="-51059 -36371"
         tide="0 8">
    <weight gauge="lead" is="7470 5501"/>
    <weight gauge="to-earn" is="9038 6784"/>
    <weight gauge="banked" is="2331 2000"/>
    <weight gauge="footholds" is="1132 800"/>
    <weight gauge="pool-footholds" is="-2662 -2000"/>
    <weight gauge="gaps" is="-2006 -2000"/>
    <weight gauge="thin-line" is="-2699 -2000"/>
    <weight gauge="targets" is="33815 25382"/>
    <weight gauge="stranded" is="-3943 -2000"/>
    <weight gauge="blocks" is="101 77"/>
    <weight gauge="pool" is="-25 -25"/>
    <weight gauge="share" is="47 657"/>
    <weight gauge="forward" is="347 261"/>
    <weight gauge="spearhead" is="353 303"/>
    <weight gauge="support" is="25036 18755"/>
    <weight gauge="pool-support" is="-448 -448"/>
    <weight gauge="research" is="4190 2049"/>
    <weight gauge="economy" is="3353 2653"/>
    <weight gauge="prize" is="2549 2000"/>
    <weight gauge="pool-prize" is="-2000 -2700"/>
    <weight gauge="pool-next" is="-17369 -13036"/>
  </model>

  <model mode="play" side="central" left="0 1"
         base="-6874 -3346"
         tide="0 7">
    <weight gauge="lead" is="7470 5501"/>
    <weight gauge="to-earn" is="9038 6784"/>
    <weight gauge="banked" is="2331 2000"/>
    <weight gauge="footholds" is="1132 800"/>
    <weight gauge="pool-footholds" is="-2662 -2000"/>
    <weight gauge="gaps" is="-2006 -2000"/>
    <weight gauge="thin-line" is="-2699 -2000"/>
    <weight gauge="targets" is="1831 1376"/>
    <weight gauge="stranded" is="-3943 -2000"/>
    <weight gauge="blocks" is="101 77"/>
    <weight gauge="pool" is="-26 -26"/>
    <weight gauge="share" is="48 544"/>
    <weight gauge="forward" is="120 91"/>
    <weight gauge="spearhead" is="91 91"/>
    <weight gauge="support" is="494 335"/>
    <weight gauge="pool-support" is="-448 -448"/>
    <weight gauge="research" is="4190 2049"/>
    <weight gauge="economy" is="3353 2653"/>
    <weight gauge="prize" is="2549 2000"/>
    <weight gauge="pool-prize" is="-2000 -2700"/>
    <weight gauge="pool-next" is="-17369 -13036"/>
  </model>
</estimate>
