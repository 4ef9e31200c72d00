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
         base="-5908 -8006 -7141 -8428 -6837 -2233 -9340"
         tide="2 4 -19 -195 39 527 274 -523 -589 190 115 -62 178 110 116 31
               98 134 -8 -235 -402 -241 -29 240 236">
    <weight gauge="lead" is="6625 4974 2380 1623 1172 555 325"/>
    <weight gauge="to-earn" is="9645 7239 837 1357 1256 149 1386"/>
    <weight gauge="banked" is="654 461 1583 685 218 772 594"/>
    <weight gauge="footholds" is="18 30 18 18 18 18 18"/>
    <weight gauge="pool-footholds" is="-151 -108 -6 -6 -66 -76 -17"/>
    <weight gauge="gaps" is="-2677 -2113 -42 -42 -42 -42 -42"/>
    <weight gauge="thin-line" is="-2736 -2149 -15 -642 -320 -290 -385"/>
    <weight gauge="targets" is="107 71 230 205 191 8 8"/>
    <weight gauge="stranded" is="-1058 -795 -888 -271 -1009 -42 -432"/>
    <weight gauge="blocks" is="133 74 156 160 86 123 181"/>
    <weight gauge="pool" is="-77 -101 -131 -97 -82 -121 -117"/>
    <weight gauge="share" is="1010 1388 1023 1238 734 975 1480"/>
    <weight gauge="forward" is="31 4 4 4 4 4 4"/>
    <weight gauge="spearhead" is="170 50 9 9 9 9 29"/>
    <weight gauge="support" is="94 83 83 83 827 538 1334"/>
    <weight gauge="pool-support" is="-51 -51 -51 -197 -165 -871 -776"/>
    <weight gauge="research" is="1287 584 99 1040 825 432 1359"/>
    <weight gauge="economy" is="190 142 142 278 142 315 379"/>
    <weight gauge="prize" is="2672 1823 1823 1823 1935 2953 1962"/>
    <weight gauge="pool-prize" is="-581 -102 -870 -102 -102 -220 -102"/>
    <weight gauge="pool-next" is="-10680 -8016 -17913 -12955 -16455 -10610 -9991"/>
  </model>

  <model mode="play" side="central" left="0 1 3 6 10 16 24"
         base="-6337 -6177 -10071 -7683 -9709 -11978 -3240"
         tide="14 -19 23 72 -76 -117 219 -9 -249 39 -471 25 746 140 8 -138
               -181 103 -232 -318 401 211 -113 -29 -58">
    <weight gauge="lead" is="5935 4488 1788 1301 816 383 382"/>
    <weight gauge="to-earn" is="8840 6634 105 2986 651 48 48"/>
    <weight gauge="banked" is="1735 1298 2423 1666 1027 1127 865"/>
    <weight gauge="footholds" is="7 6 69 19 6 6 100"/>
    <weight gauge="pool-footholds" is="-19 -19 -488 -188 -19 -19 -19"/>
    <weight gauge="gaps" is="-396 -637 -610 -39 -39 -39 -41"/>
    <weight gauge="thin-line" is="-1568 -1406 -284 -322 -242 -217 -16"/>
    <weight gauge="targets" is="18 7 77 245 90 7 7"/>
    <weight gauge="stranded" is="-795 -534 -1345 -1229 -235 -487 -950"/>
    <weight gauge="blocks" is="4 4 78 57 173 197 68"/>
    <weight gauge="pool" is="-4 -41 -54 -178 -145 -126 -154"/>
    <weight gauge="share" is="31 233 677 1138 1070 1069 922"/>
    <weight gauge="forward" is="4 23 4 4 4 4 4"/>
    <weight gauge="spearhead" is="8 8 8 8 8 8 8"/>
    <weight gauge="support" is="1787 2250 1829 587 1876 2288 1006"/>
    <weight gauge="pool-support" is="-49 -49 -49 -49 -410 -664 -1977"/>
    <weight gauge="research" is="4954 107 283 1249 510 752 1929"/>
    <weight gauge="economy" is="172 129 129 129 129 225 856"/>
    <weight gauge="prize" is="201 201 201 2160 1604 201 201"/>
    <weight gauge="pool-prize" is="-10300 -4538 -1632 -236 -236 -236 -538"/>
    <weight gauge="pool-next" is="-24782 -18600 -14573 -19480 -15148 -12627 -10677"/>
  </model>
</estimate>
