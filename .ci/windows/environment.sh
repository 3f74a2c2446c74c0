# Sourced, with $tools set. Afterwards `wine` finds Windows' own Rust and Python, and a linker.
# Microsoft's linker and libraries cannot be had, so LLVM's linker stands in, with import libraries made from MinGW's lists.
here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
sdk=$tools/windows-sdk
mingw=x86_64-w64-mingw32
lld=$tools/cross/lib/rustlib/x86_64-unknown-linux-gnu/bin/rust-lld

in_windows() { printf 'Z:%s' "${1//\//\\}"; }

export WINEPREFIX=$tools/wine WINEDEBUG=-all LC_ALL=C.UTF-8 LIB WINEPATH
LIB=$(in_windows "$sdk")
WINEPATH="$LIB;$(in_windows "$tools/windows/Library/bin");$(in_windows "$tools/windows")"

make_sdk() (
    mkdir -p "$sdk"
    cd "$sdk"
    for library in advapi32 cfgmgr32 dbghelp gdi32 kernel32 msimg32 ntdll opengl32 shell32 synchronization \
        ucrtbase user32 userenv winspool ws2_32; do
        {
            printf 'LIBRARY %s.dll\nEXPORTS\n' $library
            $mingw-nm "/usr/$mingw/lib/lib$library.a" | sed -n 's/.* I __imp_//p' | sort -u
        } >$library.def
        "$lld" -flavor link /def:$library.def /machine:x64 /out:$library.lib
    done
    $mingw-gcc -O1 -c "$here/start.c" -o start.o
    "$lld" -flavor link /lib /out:msvcrt.lib ucrtbase.lib start.o
    wineboot --init
    $mingw-gcc -shared "$here/random.c" -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    cp "$tools/windows/Library/lib/rustlib/x86_64-pc-windows-msvc/bin/rust-lld.exe" link.exe
)

[ -f "$sdk/link.exe" ] || make_sdk
