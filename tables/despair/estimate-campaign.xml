<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-campaign" system="despair" source="house"
          title="Who is winning in campaign" games="3000" seed="1">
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
  <fitted table="campaign" digest="5f933b9b5ddadf1d"/>
  <fitted table="figures" digest="d94eabe0307a66ad"/>
  <fitted table="artillery-response" digest="2cbcd8d16dcf82ff"/>
  <fitted table="hidden-cv" digest="3d89e86ec7035c99"/>
  <fitted table="reinforcement" digest="903e6836af924354"/>
  <fitted table="air-response" digest="1afb0d697d102fd5"/>
  <fitted table="recon-block" digest="12423a11656ba094"/>
  <fitted table="posture" digest="c1d3621217631882"/>
  <fitted table="commitment" digest="c31c8801405ec371"/>
  <fitted table="trench-dice" digest="46664439d7840b6e"/>
  <fitted table="western-front" digest="1d1b4f13113e1602"/>
  <fitted table="events" digest="844ba0264858065a"/>
  <fitted option="events" value="yes"/>

  <model mode="play" side="allies" left="0 1 3 6 10 16 24"
         base="-3028 -5182 -1831 -2673 -6153 355 -7138"
         tide="14 9 -11 -167 49 432 109 -284 -261 -262 -32 141 140 350 167 -63
               -17 13 105 -333 -367 -6 1 161 143">
    <weight gauge="lead" is="6069 4638 2309 1691 1209 480 395"/>
    <weight gauge="to-earn" is="13978 10491 1250 796 1915 149 1070"/>
    <weight gauge="banked" is="13 13 1560 714 13 781 613"/>
    <weight gauge="footholds" is="305 96 260 140 91 19 19"/>
    <weight gauge="pool-footholds" is="-26 -6 -113 -391 -174 -122 -128"/>
    <weight gauge="gaps" is="-1613 -1005 -42 -42 -42 -42 -42"/>
    <weight gauge="thin-line" is="-879 -780 -16 -625 -449 -283 -294"/>
    <weight gauge="targets" is="616 453 456 8 204 107 73"/>
    <weight gauge="stranded" is="-290 -284 -49 -49 -640 -690 -673"/>
    <weight gauge="blocks" is="87 87 155 158 90 181 224"/>
    <weight gauge="pool" is="-209 -167 -122 -80 -65 -146 -109"/>
    <weight gauge="share" is="32 307 210 806 1220 743 1310"/>
    <weight gauge="forward" is="4 4 4 4 4 4 4"/>
    <weight gauge="spearhead" is="186 8 8 8 39 8 37"/>
    <weight gauge="support" is="85 1462 1099 380 728 119 1477"/>
    <weight gauge="pool-support" is="-1031 -652 -1080 -906 -1425 -1570 -1589"/>
    <weight gauge="research" is="4806 2652 58 115 58 620 418"/>
    <weight gauge="economy" is="1791 142 232 142 142 142 203"/>
    <weight gauge="prize" is="2000 37549 33734 20404 9924 5332 3489"/>
    <weight gauge="pool-prize" is="-476 -89 -695 -285 -1008 -1457 -710"/>
    <weight gauge="pool-next" is="-10791 -8100 -16587 -11185 -17000 -7060 -11512"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16 24"
         base="-1874 -10654 -21367 -16935 -11960 -12922 -8271"
         tide="15 -30 52 53 -121 -11 160 -73 -165 76 -323 210 646 -243 -267 -174
               -147 159 -47 -187 515 305 -16 -110 -277">
    <weight gauge="lead" is="5549 4244 1960 1758 1430 471 478"/>
    <weight gauge="to-earn" is="12690 9525 74 1423 445 430 48"/>
    <weight gauge="banked" is="584 630 2167 1293 260 540 495"/>
    <weight gauge="footholds" is="43 6 6 128 172 129 209"/>
    <weight gauge="pool-footholds" is="-1930 -1344 -220 -80 -140 -60 -140"/>
    <weight gauge="gaps" is="-1506 -41 -41 -41 -41 -41 -41"/>
    <weight gauge="thin-line" is="-154 -16 -16 -16 -16 -252 -16"/>
    <weight gauge="targets" is="7 12 380 483 280 7 7"/>
    <weight gauge="stranded" is="-200 -37 -37 -37 -37 -263 -640"/>
    <weight gauge="blocks" is="16 81 271 94 90 154 49"/>
    <weight gauge="pool" is="-4 -4 -4 -7 -4 -50 -46"/>
    <weight gauge="share" is="37 726 1206 1550 1717 1474 1187"/>
    <weight gauge="forward" is="3 18 3 3 3 3 3"/>
    <weight gauge="spearhead" is="69 8 8 44 8 8 8"/>
    <weight gauge="support" is="1050 2126 1741 1231 537 1416 913"/>
    <weight gauge="pool-support" is="-50 -522 -50 -670 -892 -1112 -680"/>
    <weight gauge="research" is="5341 109 109 179 151 236 2096"/>
    <weight gauge="economy" is="3126 129 129 129 129 129 573"/>
    <weight gauge="prize" is="296 296 296 296 405 1218 296"/>
    <weight gauge="pool-prize" is="-300 -300 -2231 -3829 -3871 -3981 -3128"/>
    <weight gauge="pool-next" is="-31121 -23358 -7486 -13034 -16101 -9890 -11915"/>
  </model>
</estimate>
