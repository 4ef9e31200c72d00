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
         base="-963 -1623 -7475 -6061 -13084 -9571 -7413">
    <weight gauge="lead" is="5733 4306 1791 1494 979 330 320"/>
    <weight gauge="to-earn" is="8701 6530 62 2704 62 62 62"/>
    <weight gauge="banked" is="3031 2232 3071 1763 594 633 497"/>
    <weight gauge="footholds" is="9 9 9 9 60 9 9"/>
    <weight gauge="pool-footholds" is="-15 -9 -9 -9 -9 -9 -9"/>
    <weight gauge="gaps" is="-48 -147 -48 -48 -465 -48 -48"/>
    <weight gauge="thin-line" is="-2328 -1850 -15 -111 -18 -15 -28"/>
    <weight gauge="targets" is="25 8 49 167 76 8 8"/>
    <weight gauge="stranded" is="-446 -335 -468 -524 -926 -40 -243"/>
    <weight gauge="blocks" is="4 4 134 4 107 93 74"/>
    <weight gauge="pool" is="-3 -26 -27 -67 -3 -30 -3"/>
    <weight gauge="share" is="26 579 847 1253 1415 1529 1218"/>
    <weight gauge="forward" is="4 4 4 4 4 4 4"/>
    <weight gauge="spearhead" is="177 111 9 9 9 9 55"/>
    <weight gauge="support" is="42 42 42 42 1876 42 42"/>
    <weight gauge="pool-support" is="-740 -886 -278 -867 -586 -43 -303"/>
    <weight gauge="research" is="4093 2784 2465 2765 66 2437 2031"/>
    <weight gauge="economy" is="179 134 1481 434 590 134 443"/>
    <weight gauge="prize" is="599 267 267 267 267 267 267"/>
    <weight gauge="pool-prize" is="-127 -284 -127 -127 -1130 -127 -127"/>
    <weight gauge="pool-next" is="-10407 -7811 -14047 -12754 -16932 -9150 -8483"/>
  </model>
</estimate>
