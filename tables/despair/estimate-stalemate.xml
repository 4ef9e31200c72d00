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
  <fitted table="posture" digest="c1d3621217631882"/>
  <fitted table="commitment" digest="c31c8801405ec371"/>
  <fitted table="trench-dice" digest="46664439d7840b6e"/>
  <fitted table="western-front" digest="1d1b4f13113e1602"/>
  <fitted table="events" digest="844ba0264858065a"/>
  <fitted option="events" value="yes"/>

  <model mode="play" side="allies" left="0 1 3 6 10 16"
         base="-3608 -4174 -10254 -3610 -10874 -9266"
         tide="0 -19 33 -374 401 264 64 -223 -376 -76 135 320 -152">
    <weight gauge="lead" is="6698 5010 2440 1647 1217 424"/>
    <weight gauge="to-earn" is="7139 5358 771 1651 771 771"/>
    <weight gauge="banked" is="1985 1316 2756 1735 735 968"/>
    <weight gauge="footholds" is="56 44 44 44 44 44"/>
    <weight gauge="pool-footholds" is="-71 -56 -45 -63 -43 -29"/>
    <weight gauge="gaps" is="-1006 -426 -177 -92 -92 -92"/>
    <weight gauge="thin-line" is="-2599 -2123 -36 -196 -146 -169"/>
    <weight gauge="targets" is="20 17 166 17 17 50"/>
    <weight gauge="stranded" is="-130 -63 -255 -495 -1576 -513"/>
    <weight gauge="blocks" is="39 30 154 102 136 176"/>
    <weight gauge="pool" is="-44 -96 -25 -109 -19 -70"/>
    <weight gauge="share" is="564 842 1241 1050 1635 1849"/>
    <weight gauge="forward" is="6 5 5 10 9 6"/>
    <weight gauge="spearhead" is="11 123 11 15 11 11"/>
    <weight gauge="support" is="4372 1743 1099 637 1182 184"/>
    <weight gauge="pool-support" is="-1126 -1061 -765 -1597 -1099 -634"/>
    <weight gauge="research" is="181 251 181 1711 181 4210"/>
    <weight gauge="economy" is="207 155 777 409 155 842"/>
    <weight gauge="prize" is="2555 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-3379 -1847 -1400 -1683 -2129 -754"/>
    <weight gauge="pool-next" is="-15533 -11658 -11901 -11452 -14582 -7555"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-11233 -3782 -5434 -7355 -11754 -11951"
         tide="13 -39 70 80 -189 23 -71 -194 456 133 -250 -50 18">
    <weight gauge="lead" is="7951 6050 3432 2849 1700 715"/>
    <weight gauge="to-earn" is="7388 5545 522 2377 147 147"/>
    <weight gauge="banked" is="1122 936 1820 1517 1262 1292"/>
    <weight gauge="footholds" is="12 12 12 105 254 154"/>
    <weight gauge="pool-footholds" is="-130 -44 -44 -44 -44 -165"/>
    <weight gauge="gaps" is="-91 -91 -91 -91 -91 -91"/>
    <weight gauge="thin-line" is="-1595 -1302 -921 -349 -75 -45"/>
    <weight gauge="targets" is="14 14 1005 604 140 102"/>
    <weight gauge="stranded" is="-514 -351 -82 -82 -82 -82"/>
    <weight gauge="blocks" is="12 45 127 66 159 193"/>
    <weight gauge="pool" is="-5 -5 -5 -18 -5 -49"/>
    <weight gauge="share" is="47 47 63 527 1243 1602"/>
    <weight gauge="forward" is="5 5 5 5 5 5"/>
    <weight gauge="spearhead" is="11 136 27 11 11 11"/>
    <weight gauge="support" is="4433 790 107 469 1115 107"/>
    <weight gauge="pool-support" is="-114 -627 -1109 -589 -993 -762"/>
    <weight gauge="research" is="153 153 958 731 1482 3871"/>
    <weight gauge="economy" is="3875 652 158 145 168 1717"/>
    <weight gauge="prize" is="464 430 430 430 430 498"/>
    <weight gauge="pool-prize" is="-2183 -950 -950 -950 -1910 -950"/>
    <weight gauge="pool-next" is="-27085 -20329 -9081 -16646 -17168 -9441"/>
  </model>
</estimate>
