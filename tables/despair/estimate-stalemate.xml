<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by `salient train`. The manual's page on training explains the numbers. -->
<estimate id="estimate-stalemate" system="despair" source="house"
          title="Who is winning in stalemate" games="4000" seed="1">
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
  <fitted table="stalemate" digest="2bf0a64927e99669"/>
  <fitted table="figures" digest="d94eabe0307a66ad"/>
  <fitted table="artillery-response" digest="2cbcd8d16dcf82ff"/>
  <fitted table="hidden-cv" digest="3d89e86ec7035c99"/>
  <fitted table="reinforcement" digest="903e6836af924354"/>
  <fitted table="air-response" digest="1afb0d697d102fd5"/>
  <fitted table="recon-block" digest="12423a11656ba094"/>
  <fitted table="posture" digest="a77cb5f2ab4b2b86"/>
  <fitted table="commitment" digest="c31c8801405ec371"/>
  <fitted table="trench-dice" digest="46664439d7840b6e"/>
  <fitted table="western-front" digest="1d1b4f13113e1602"/>
  <fitted table="events" digest="844ba0264858065a"/>
  <fitted option="events" value="yes"/>

  <model mode="play" side="allies" left="0 1 3 6 10 16"
         base="2582 697 -177 -7337 -9211 -11784"
         tide="0 16 -46 -143 158 175 177 -289 -343 164 111 21 -13">
    <weight gauge="lead" is="8272 6208 3872 1739 895 471"/>
    <weight gauge="to-earn" is="7276 5461 6690 777 4920 2932"/>
    <weight gauge="banked" is="964 719 1434 1157 35 35"/>
    <weight gauge="footholds" is="761 569 278 40 40 40"/>
    <weight gauge="pool-footholds" is="-192 -142 -12 -30 -12 -12"/>
    <weight gauge="gaps" is="-2261 -1694 -61 -61 -61 -61"/>
    <weight gauge="thin-line" is="-321 -236 -465 -685 -592 -455"/>
    <weight gauge="targets" is="437 327 380 329 340 91"/>
    <weight gauge="stranded" is="-270 -195 -99 -124 -21 -21"/>
    <weight gauge="blocks" is="98 73 197 315 287 218"/>
    <weight gauge="pool" is="-173 -134 -150 -170 -163 -218"/>
    <weight gauge="share" is="35 35 407 1021 1495 2051"/>
    <weight gauge="forward" is="43 31 6 6 6 6"/>
    <weight gauge="spearhead" is="36 10 10 10 10 10"/>
    <weight gauge="support" is="919 683 104 1198 313 1388"/>
    <weight gauge="pool-support" is="-1441 -1078 -961 -1548 -1253 -916"/>
    <weight gauge="research" is="183 109 109 109 394 2205"/>
    <weight gauge="economy" is="657 493 145 145 300 145"/>
    <weight gauge="prize" is="1813 1199 1199 1199 2269 1199"/>
    <weight gauge="pool-prize" is="-353 -185 -323 -185 -4788 -2711"/>
    <weight gauge="pool-next" is="-34344 -25777 -28113 -16503 -12375 -10403"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-14191 -3404 -8348 -8148 -11135 -10763"
         tide="6 -5 12 247 -209 -340 171 -345 737 63 -395 138 -71">
    <weight gauge="lead" is="5353 4017 2435 1651 767 407"/>
    <weight gauge="to-earn" is="216 162 145 536 261 145"/>
    <weight gauge="banked" is="3506 2627 1864 1448 872 530"/>
    <weight gauge="footholds" is="19 12 12 99 184 91"/>
    <weight gauge="pool-footholds" is="-190 -140 -44 -44 -44 -44"/>
    <weight gauge="gaps" is="-1257 -941 -32 -157 -32 -32"/>
    <weight gauge="thin-line" is="-738 -549 -157 -127 -79 -74"/>
    <weight gauge="targets" is="21 14 148 187 165 100"/>
    <weight gauge="stranded" is="-515 -379 -26 -365 -72 -50"/>
    <weight gauge="blocks" is="182 135 234 113 165 148"/>
    <weight gauge="pool" is="-200 -155 -112 -92 -56 -107"/>
    <weight gauge="share" is="107 135 598 1122 1536 1654"/>
    <weight gauge="forward" is="7 5 5 5 5 5"/>
    <weight gauge="spearhead" is="67 34 13 9 9 9"/>
    <weight gauge="support" is="1101 819 661 239 548 214"/>
    <weight gauge="pool-support" is="-94 -67 -1099 -562 -929 -202"/>
    <weight gauge="research" is="1778 1306 1931 461 1014 1178"/>
    <weight gauge="economy" is="183 138 698 138 138 419"/>
    <weight gauge="prize" is="2843 1972 2271 2065 4170 1861"/>
    <weight gauge="pool-prize" is="-813 -531 -531 -531 -836 -531"/>
    <weight gauge="pool-next" is="-26421 -19831 -15953 -16151 -14426 -11605"/>
  </model>
</estimate>
