# shellcheck shell=bash disable=SC2154
# Cross-builds the libraries of sources.txt into $prefix, with the least features that Partita needs.
# There is a function build_PACKAGE for each, which runs in its unpacked source.

host=x86_64-w64-mingw32
recipes=$PWD/build-aux/bundles/windows

# What a profile does not show is built for a short build. A recipe calls this otherwise.
optimize() {
  CFLAGS=${1:--O2} CXXFLAGS=${1:--O2}
}

with_meson() {
  meson setup _build --cross-file "$recipes/cross.ini" --prefix "$prefix" --libdir lib \
    --buildtype plain --wrap-mode nodownload --auto-features disabled \
    -D{c,cpp}_args="$CFLAGS $CPPFLAGS" -D{c,cpp}_link_args="$LDFLAGS" "$@"
  ninja -C _build
  meson install -C _build --no-rebuild
}

# leave_out FOLDER...: for the parts of a Meson project that no option turns off.
leave_out() {
  local folder

  for folder; do
    sed -i "/^subdir('$folder')/d" meson.build
  done
}

with_cmake() {
  cmake -B _build -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64 \
    -DCMAKE_C_COMPILER="$host-gcc-posix" -DCMAKE_CXX_COMPILER="$host-g++-posix" \
    -DCMAKE_RC_COMPILER="$host-windres" -DCMAKE_FIND_ROOT_PATH="$prefix" \
    -DCMAKE_FIND_ROOT_PATH_MODE_{LIBRARY,INCLUDE,PACKAGE}=ONLY \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=None \
    -DBUILD_SHARED_LIBS=ON "$@"
  ninja -C _build install
}

# Unless it is told to pass them, libtool makes no DLL that needs a static library.
configure() {
  ./configure --host="$host" --build="$(gcc -dumpmachine)" --prefix="$prefix" --enable-shared \
    --disable-static --disable-dependency-tracking CC="$host-gcc-posix" CXX="$host-g++-posix" \
    lt_cv_deplibs_check_method=pass_all "$@"
}

make_install() {
  make -j "$(nproc)" "$@"
  make "$@" install
}

# archive NAME FILE...: for a few C files whose own build does not suit Windows.
archive() {
  # shellcheck disable=SC2086
  "$host-gcc-posix" $CFLAGS -c "${@:2}"
  "$host-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

build_zlib() {
  optimize
  CHOST=$host CC=$host-gcc-posix ./configure --static --prefix="$prefix"
  make -j "$(nproc)" install
}

build_libffi() {
  configure --disable-docs --disable-multi-os-directory --disable-symvers
  make_install
}

build_pcre2() {
  with_cmake -DBUILD_STATIC_LIBS=OFF -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF
}

build_gettext() {
  cd gettext-runtime || return
  configure --disable-{java,csharp,libasprintf,c++} --enable-threads=windows
  make_install -C intl
}

build_glib2.0() {
  optimize
  with_meson -Dtests=false -Dnls=enabled -Dglib_assert=false
}

build_libpng1.6() {
  optimize
  with_cmake -DPNG_{STATIC,EXECUTABLES,TESTS}=OFF
  # Its CMake build installs no pkg-config file when it is cross-built.
  describe libpng 1.6.39 -lpng16
}

# describe NAME VERSION LIBS [CFLAGS]: writes a pkg-config file.
describe() {
  rm -f "$prefix/lib/pkgconfig/$1.pc"
  printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Libs: -L$prefix/lib $3" \
    "Cflags: -I$prefix/include ${4-}" >"$prefix/lib/pkgconfig/$1.pc"
}

build_pixman() {
  optimize
  with_meson -Dtests=disabled -Dsse2=enabled -Dssse3=enabled
}

build_expat() {
  cd expat || return
  with_cmake -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF
}

build_freetype() {
  optimize -O1
  with_meson -Dzlib=disabled -Dmmap=enabled
}

# Only with this, which libtool would define, does it look for etc/fonts beside its own folder.
build_fontconfig() {
  CPPFLAGS+=" -DDLL_EXPORT"
  with_meson
}

# Text is drawn with FreeType, since the Windows fonts of this Cairo are not safe on threads.
build_cairo() {
  optimize
  configure --disable-{xlib,xcb,interpreter,trace,valgrind} --enable-{win32,ft,fc,gobject} \
    ax_cv_c_float_words_bigendian=no CPPFLAGS="$CPPFLAGS -D_FORTIFY_SOURCE=0" LIBS=-lssp
  make_install -C src
  make_install -C util/cairo-gobject
}

build_fribidi() {
  leave_out bin test
  with_meson -Ddocs=false
}

# Its one-file build takes a fraction of the time of the whole.
build_harfbuzz() {
  optimize -O1
  "$host-g++-posix" "$CXXFLAGS" -fno-{exceptions,rtti} -Wa,-mbig-obj \
    -DHAVE_{FREETYPE,GDI,ATEXIT} -I"$prefix/include/freetype2" -c src/harfbuzz.cc \
    -D'HB_EXTERN=__declspec (dllexport) extern'
  "$host-g++-posix" -shared -o "$prefix/bin/libharfbuzz-0.dll" harfbuzz.o "$LDFLAGS" -lfreetype \
    -lgdi32 -Wl,--out-implib,"$prefix/lib/libharfbuzz.dll.a"
  install -D -t "$prefix/include/harfbuzz" src/hb*.h
  describe harfbuzz 6.0.0 -lharfbuzz "-I$prefix/include/harfbuzz"
}

build_pango1.0() {
  leave_out utils examples tests tools
  with_meson -Dfontconfig=enabled -Dfreetype=enabled -Dcairo=enabled
}

build_bzip2() {
  optimize
  archive bz2 blocksort.c huffman.c crctable.c randtable.c compress.c decompress.c bzlib.c
  cp bzlib.h "$prefix/include"
}

build_xz-utils() {
  optimize
  configure --disable-{nls,threads}
  make_install -C src/liblzma
}

# Names in archives are given out as UTF-8, as on Linux, and not in the user's code page.
build_libarchive() {
  sed -i 's/locale = setlocale(LC_CTYPE, NULL);/return CP_UTF8;/' libarchive/archive_string.c
  configure --disable-{bsdtar,bsdcat,bsdcpio,acl,xattr} \
    --without-{libb2,iconv,lz4,zstd,cng,openssl,xml2,expat}
  make_install
}

# Windows has no iconv, so it is given GLib's.
build_libxml2() {
  optimize -O1
  install -D -t "$prefix/include/libxml2" "$recipes/iconv.h"
  with_cmake -DLIBXML2_WITH_{C14N,CATALOG,DEBUG,FTP,HTTP,LZMA,MODULES,PROGRAMS,PYTHON}=OFF \
    -DLIBXML2_WITH_{SCHEMAS,SCHEMATRON,TESTS,XINCLUDE,XPATH,XPTR,ZLIB}=OFF -DIconv_IS_BUILT_IN=OFF \
    -DIconv_INCLUDE_DIR="$prefix/include/libxml2" -DIconv_LIBRARY="$prefix/lib/libglib-2.0.dll.a"
  describe libxml-2.0 2.9.14 -lxml2 "-I$prefix/include/libxml2"
}

build_libmatio() {
  sed -i 's/<Windows.h>/<windows.h>/' src/*.c
  with_cmake -DMATIO_{MAT73,WITH_HDF5,BUILD_TESTING}=OFF
  describe matio 1.5.28 -lmatio
}

build_uchardet() {
  with_cmake -DBUILD_{BINARY,STATIC}=OFF
}

# Only the parser. Its headers take every Windows build for a DLL unless they are told otherwise.
build_graphviz() {
  optimize -O1
  mkdir _build "$prefix/include/graphviz" -p
  cd _build || return
  sed -i 's/__declspec(dll[a-z]*)/extern/' ../lib/cdt/*.h ../lib/cgraph/*.h
  bison -y -d -o grammar.c ../lib/cgraph/grammar.y
  flex -i --never-interactive -o scan.c ../lib/cgraph/scan.l
  sed -i 's/yy/aag/g' grammar.[ch] scan.c
  printf '#define HAVE_%s 1\n' STDINT_H INTTYPES_H INTPTR_T UNISTD_H STRCASECMP >config.h
  echo '#define PACKAGE_VERSION "2.42.2"' >>config.h
  archive cgraph -I. -iquote ../lib/cgraph -idirafter ../lib/cgraph -I../lib/cdt ../lib/cdt/*.c \
    grammar.c scan.c ../lib/cgraph/{agerror,agxbuf,apply,attr,edge,flatten,graph,id,imap,io}.c \
    ../lib/cgraph/{mem,node,obj,pend,rec,refstr,subg,utils,write}.c
  cp ../lib/cdt/cdt.h ../lib/cgraph/cgraph.h "$prefix/include/graphviz"
  describe libcgraph 2.42.2 -lcgraph "-I$prefix/include/graphviz"
}

build_coinutils() {
  optimize "-O2 -DNDEBUG"
  [[ ! -d CoinUtils ]] || cd CoinUtils || return
  configure --disable-{shared,zlib,bzlib} --enable-static --without-{blas,lapack,glpk} F77=unavailable
  make_install -C src
  describe coinutils 2.11.4 "-lCoinUtils -lstdc++" "-I$prefix/include/coin"
}

build_clp() {
  optimize "-O2 -DNDEBUG"
  [[ ! -d Clp ]] || cd Clp || return
  configure --disable-shared --enable-static --without-{blas,lapack,glpk,osi} F77=unavailable
  make -C src -j "$(nproc)" libClp.la
  make -C src install-includecoinHEADERS install-exec-local
  cp src/.libs/libClp.a "$prefix/lib"
  describe clp 1.17.6 "-lClp -lCoinUtils -lstdc++" "-I$prefix/include/coin"
}

build_libjpeg-turbo() {
  with_cmake -DENABLE_STATIC=OFF -DWITH_{SIMD,TURBOJPEG}=OFF -DCMAKE_INSTALL_LIBDIR="$prefix/lib"
}

build_tiff() {
  optimize -O0
  with_cmake -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,jpeg,old-jpeg,lzma,zlib}=OFF
}

build_gdk-pixbuf() {
  with_meson -Dpng=enabled -Djpeg=disabled -Dbuiltin_loaders=png -Drelocatable=true \
    -D{docs,man,tests,installed_tests,gio_sniffing}=false
}

build_graphene() {
  optimize
  with_meson -D{tests,installed_tests}=false
}

build_libepoxy() {
  optimize -O0
  with_meson -D{tests,x11}=false -D{glx,egl}=no
}

# Unchanged, it cuts the name of a symbolic PNG at its last dot, and misses the application's.
build_gtk4() {
  optimize -O0
  sed -i 's/filename\[strlen(filename)-13\] = 0;/{ & return; }/' gtk/gtkicontheme.c
  leave_out tools
  with_meson -D{x11-backend,wayland-backend,demos,build-examples,build-tests}=false \
    -Dmedia-gstreamer=disabled
}

build_libadwaita-1() {
  with_meson -D{vapi,tests,examples}=false
}

# build_library PACKAGE VERSION PATCHES SHA256: does nothing if its row and recipe are unchanged.
build_library() {
  local stamp=$work/built/$1 log=$work/logs/$1.log recipe

  recipe="$* $(declare -f "build_$1")"
  [[ ! -f $stamp || $(<"$stamp") != "$recipe" ]] || return 0
  echo "Building $1 $2" >&2
  rm -rf "$work/unpacked/$1"
  mkdir -p "$work"/{built,logs,unpacked/"$1"} "$prefix"/{include,lib/pkgconfig}
  # A subshell that is tested by "if" or "||" would not stop at its first error.
  (
    cd "$work/unpacked/$1" || exit
    export CFLAGS=-Og CXXFLAGS=-Og CPPFLAGS=-I$prefix/include LDFLAGS=-L$prefix/lib
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_LIBDIR_FOR_BUILD=
    unpack_source "$1" "$3"
    "build_$1"
  ) >"$log" 2>&1 </dev/null &
  if ! wait $!; then
    tail -n 20 "$log" >&2
    echo "Could not build $1: see $log" >&2
    return 1
  fi
  echo "$recipe" >"$stamp"
}

build_libraries() {
  local row

  while read -ra row; do
    fetch_source "${row[@]}"
    build_library "${row[@]}"
  done < <(source_rows)
}
