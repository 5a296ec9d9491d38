"""dex_to_jar.py APK OUT.jar: translates an APK's dex with Enjarify, and prints the classes that it could not."""

import re
import sys
import zipfile

from enjarify import dalvikformats, mutf8, parsedex
from enjarify.jvm import writeclass
from enjarify.jvm.optimization import options

# The platform's own classes, and two large libraries that come earlier on the rig's class path, would never be loaded.
SHADOWED = re.compile(
    r"android/(?!support/|arch/|databinding/)|java/|org/(w3c|xml|xmlpull|json)/|io/netty/|com/ibm/icu/"
)
CONST_WIDE_32 = 0x17

decode_unsigned = dalvikformats.decode


def decode(shorts: "list[int]", position: int, opcode: int) -> "tuple[int, list[int]]":
    """Enjarify loses the sign of a long that is written in 32 bits, which hangs Kotlin's coroutines."""
    next_position, operands = decode_unsigned(shorts, position, opcode)
    if opcode == CONST_WIDE_32 and operands[-1] >= 1 << 31:
        operands[-1] -= 1 << 32
    return next_position, operands


def translate(apk: zipfile.ZipFile, jar: zipfile.ZipFile) -> None:
    done = set()
    for dex in filter(re.compile(r"classes\d*\.dex").fullmatch, apk.namelist()):
        for definition in parsedex.DexFile(apk.read(dex)).classes:
            name = mutf8.decode(definition.name)
            if name in done or SHADOWED.match(name):
                continue
            done.add(name)
            try:
                jar.writestr(f"{name}.class", writeclass.toClassFile(definition, options.NONE))
            except Exception as error:  # The app may never need this class.
                print(f"{name}: {error!r}")


if __name__ == "__main__":
    dalvikformats.decode = decode
    with zipfile.ZipFile(sys.argv[1]) as source, zipfile.ZipFile(sys.argv[2], "w") as target:
        translate(source, target)
