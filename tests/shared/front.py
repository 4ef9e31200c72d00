"""A `battles` scenario of any size, for the benchmark: the same sector, repeated along a front.

In each sector four battalions attack a village that four others hold.
"""
SECTOR_BATTALIONS = 8
SECTOR_INCHES = 20

TANKS = '<stand arm="armour" gun="medium" plate="medium" mobility="medium" count="3"/>'
RIFLES = '<stand arm="infantry" mobility="halftrack" count="3"/>'
GARRISON = '<stand arm="infantry" count="2"/><stand arm="anti-tank"/>'

# Each side's edge and facing, and its battalions: inches east, inches north in the sector, stands.
SIDES = {"allies": ("west", 90, [(4, 4, TANKS), (4, 8, RIFLES), (4, 12, RIFLES), (4, 16, TANKS)]),
         "axis": ("east", 270, [(21, 10, GARRISON), (22, 5, GARRISON), (22, 15, GARRISON),
                                (32, 10, TANKS)])}


def ground(sector):
    south = sector * SECTOR_INCHES
    return (f'<area kind="town" id="town{sector}" name="Town {sector}"'
            f' rect="20,{south + 8} 24,{south + 12}"/>'
            f'<area kind="wood" rect="12,{south + 13} 15,{south + 16}"/>'
            f'<line kind="road" points="0,{south + 10} 36,{south + 10}"/>')


def battlegroup(side, sector):
    _, facing, battalions = SIDES[side]
    group = f"{side}{sector}"
    return f'<battlegroup id="{group}" name="{group}">' + "".join(
        f'<battalion id="{group}{letter}" name="{group}{letter}" facing="{facing}"'
        f' at="{east},{sector * SECTOR_INCHES + north}" formation="assault" task="town{sector}">'
        f'{stands}</battalion>'
        for letter, (east, north, stands) in zip("abcd", battalions)) + "</battlegroup>"


def army(side, sectors):
    return (f'<side id="{side}" points="{4 * len(sectors)}" edges="{SIDES[side][0]}">'
            f'<division name="{side}" morale="experienced">'
            f'{"".join(battlegroup(side, sector) for sector in sectors)}</division></side>')


def scenario(battalions):
    sectors = range(battalions // SECTOR_BATTALIONS)
    objectives = "".join(f'<objective place="town{sector}" worth="3" holder="axis"/>'
                         for sector in sectors)
    return ('<scenario id="front" system="battles" title="A front" source="house" days="1"'
            ' season="summer" attacker="allies">'
            f'<terrain width="36" depth="{SECTOR_INCHES * len(sectors)}">'
            f'{"".join(map(ground, sectors))}</terrain>'
            f'{"".join(army(side, sectors) for side in SIDES)}'
            f'<victory stand="1">{objectives}</victory></scenario>\n')
