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
         base="-1828 -7 -6974 -3565 -12363 -12640 -11070">
    <weight gauge="lead" is="6040 4523 2093 1593 941 211 437"/>
    <weight gauge="to-earn" is="7393 5549 62 2328 347 62 62"/>
    <weight gauge="banked" is="2637 1928 2649 1191 602 1223 1046"/>
    <weight gauge="footholds" is="12 9 9 9 32 9 9"/>
    <weight gauge="pool-footholds" is="-26 -8 -8 -8 -8 -8 -8"/>
    <weight gauge="gaps" is="-535 -523 -48 -48 -337 -48 -48"/>
    <weight gauge="thin-line" is="-1798 -1368 -15 -15 -47 -15 -15"/>
    <weight gauge="targets" is="14 8 8 18 111 8 8"/>
    <weight gauge="stranded" is="-506 -380 -47 -408 -516 -47 -406"/>
    <weight gauge="blocks" is="4 4 137 4 122 112 98"/>
    <weight gauge="pool" is="-3 -81 -58 -66 -3 -31 -8"/>
    <weight gauge="share" is="26 326 753 910 1570 2068 1835"/>
    <weight gauge="forward" is="4 4 4 4 4 4 4"/>
    <weight gauge="spearhead" is="117 60 9 9 9 25 61"/>
    <weight gauge="support" is="209 42 42 42 1232 42 42"/>
    <weight gauge="pool-support" is="-572 -500 -43 -982 -893 -43 -43"/>
    <weight gauge="research" is="3810 3050 2731 3309 62 3915 2861"/>
    <weight gauge="economy" is="182 137 1750 646 468 518 731"/>
    <weight gauge="prize" is="3153 279 279 279 279 279 279"/>
    <weight gauge="pool-prize" is="-444 -123 -123 -123 -805 -123 -123"/>
    <weight gauge="pool-next" is="-15075 -11314 -13310 -13153 -16024 -8870 -7898"/>
  </model>
</estimate>
