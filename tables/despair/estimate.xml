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
         base="-860 -953 -7831 -1878 -10155 -9990 -11161">
    <weight gauge="lead" is="6158 4605 2125 1453 1098 350 282"/>
    <weight gauge="to-earn" is="6173 4633 62 1202 62 62 62"/>
    <weight gauge="banked" is="1898 1251 2630 1627 671 929 722"/>
    <weight gauge="footholds" is="9 9 9 9 9 9 9"/>
    <weight gauge="pool-footholds" is="-8 -8 -8 -8 -8 -8 -8"/>
    <weight gauge="gaps" is="-677 -179 -51 -51 -51 -51 -51"/>
    <weight gauge="thin-line" is="-2710 -2206 -16 -107 -106 -145 -16"/>
    <weight gauge="targets" is="8 8 195 60 42 66 68"/>
    <weight gauge="stranded" is="-264 -164 -419 -605 -1628 -545 -549"/>
    <weight gauge="blocks" is="3 3 113 39 90 148 181"/>
    <weight gauge="pool" is="-3 -65 -3 -109 -16 -68 -67"/>
    <weight gauge="share" is="27 439 785 681 1349 1672 1727"/>
    <weight gauge="forward" is="3 3 3 3 3 3 3"/>
    <weight gauge="spearhead" is="8 158 8 17 8 8 8"/>
    <weight gauge="support" is="2106 42 42 42 957 42 42"/>
    <weight gauge="pool-support" is="-43 -248 -43 -818 -191 -43 -43"/>
    <weight gauge="research" is="1113 2869 2766 3147 62 4094 891"/>
    <weight gauge="economy" is="179 134 1293 662 394 996 599"/>
    <weight gauge="prize" is="330 330 330 330 330 330 330"/>
    <weight gauge="pool-prize" is="-2035 -839 -136 -136 -1122 -136 -136"/>
    <weight gauge="pool-next" is="-14284 -10721 -11053 -11168 -14571 -7577 -8971"/>
  </model>
</estimate>
