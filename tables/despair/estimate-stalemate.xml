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
         base="-458 -2439 -8251 -5339 -10749 -5655"
         tide="0 16 -39 -377 524 133 63 -223 -355 68 -11 374 -179">
    <weight gauge="lead" is="6900 5221 2638 1637 1171 262"/>
    <weight gauge="to-earn" is="13436 10084 816 1303 770 770"/>
    <weight gauge="banked" is="1164 989 2709 1476 149 868"/>
    <weight gauge="footholds" is="85 44 44 44 44 44"/>
    <weight gauge="pool-footholds" is="-260 -197 -220 -307 -203 -128"/>
    <weight gauge="gaps" is="-1344 -899 -198 -83 -191 -83"/>
    <weight gauge="thin-line" is="-2783 -2164 -112 -410 -47 -36"/>
    <weight gauge="targets" is="442 334 282 142 157 48"/>
    <weight gauge="stranded" is="-292 -285 -414 -285 -345 -261"/>
    <weight gauge="blocks" is="56 43 144 107 129 165"/>
    <weight gauge="pool" is="-78 -59 -77 -83 -19 -103"/>
    <weight gauge="share" is="516 649 1428 1553 1965 1512"/>
    <weight gauge="forward" is="6 5 5 5 11 9"/>
    <weight gauge="spearhead" is="338 11 11 11 11 12"/>
    <weight gauge="support" is="1385 1050 368 316 826 96"/>
    <weight gauge="pool-support" is="-931 -710 -770 -1691 -1819 -1107"/>
    <weight gauge="research" is="1227 179 179 179 179 4302"/>
    <weight gauge="economy" is="3622 1516 155 155 297 367"/>
    <weight gauge="prize" is="2553 2000 2000 2000 2000 2000"/>
    <weight gauge="pool-prize" is="-5237 -4187 -4957 -2286 -1441 -521"/>
    <weight gauge="pool-next" is="-15242 -11440 -14687 -11263 -16199 -4832"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16"
         base="-8505 -3714 -1576 -4013 -7997 -9734"
         tide="7 -29 48 108 -113 -183 -130 -18 542 117 -331 -37 11">
    <weight gauge="lead" is="8982 6786 3934 2656 1629 559"/>
    <weight gauge="to-earn" is="13631 10231 567 2987 147 147"/>
    <weight gauge="banked" is="105 173 825 748 170 880"/>
    <weight gauge="footholds" is="40 12 55 458 408 231"/>
    <weight gauge="pool-footholds" is="-1671 -1256 -455 -290 -44 -146"/>
    <weight gauge="gaps" is="-80 -80 -80 -80 -80 -80"/>
    <weight gauge="thin-line" is="-691 -638 -876 -406 -436 -38"/>
    <weight gauge="targets" is="18 15 270 36 15 15"/>
    <weight gauge="stranded" is="-780 -651 -59 -59 -59 -85"/>
    <weight gauge="blocks" is="5 5 51 5 73 125"/>
    <weight gauge="pool" is="-5 -5 -5 -5 -5 -44"/>
    <weight gauge="share" is="47 47 47 516 844 806"/>
    <weight gauge="forward" is="111 88 23 5 5 5"/>
    <weight gauge="spearhead" is="516 140 11 11 11 11"/>
    <weight gauge="support" is="232 108 108 108 1013 1092"/>
    <weight gauge="pool-support" is="-737 -364 -1762 -885 -696 -627"/>
    <weight gauge="research" is="563 154 221 154 2475 5344"/>
    <weight gauge="economy" is="1792 143 143 143 1623 143"/>
    <weight gauge="prize" is="751 647 486 486 486 486"/>
    <weight gauge="pool-prize" is="-812 -812 -812 -3427 -3242 -1626"/>
    <weight gauge="pool-next" is="-25973 -19494 -14133 -16921 -17914 -6215"/>
  </model>
</estimate>
