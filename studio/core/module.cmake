# Builds `module`, and lists in `licences` the notices of the libraries that are in it.
set(from ${SLAT_LIBRARY_SOURCES})
set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${CMAKE_CURRENT_BINARY_DIR}/made)

# The headers that each library's own build would make.
configure_file(${from}/libpng1.6/scripts/pnglibconf.h.prebuilt ${made}/pnglibconf.h COPYONLY)
configure_file(${from}/jansson/android/jansson_config.h ${made}/jansson_config.h COPYONLY)
set(LIBZIP_TYPES_INCLUDE "#include <stdint.h>")
foreach(bits 8 16 32 64)
  set(ZIP_INT${bits}_T int${bits}_t)
  set(ZIP_UINT${bits}_T uint${bits}_t)
endforeach()
configure_file(${from}/libzip/cmake-zipconf.h.in ${made}/zipconf.h)
file(CONFIGURE OUTPUT ${made}/zip/config.h CONTENT "#include <zipconf.h>\n")
set(JPEG_LIB_VERSION 62)
set(LIBJPEG_TURBO_VERSION_NUMBER 0)
set(BITS_IN_JSAMPLE 8)
set(MEM_SRCDST_SUPPORTED 1)
set(D_ARITH_CODING_SUPPORTED 1)
set(INLINE inline)
set(SIZE_T 4)
foreach(header jconfig jconfigint jversion)
  configure_file(${from}/libjpeg-turbo/${header}.h.in ${made}/${header}.h)
endforeach()
file(CONFIGURE OUTPUT ${made}/expat_config.h CONTENT "")
file(CONFIGURE OUTPUT ${made}/jansson_private_config.h CONTENT "")

set(includes ${here}/libraries ${made} ${from}/libyaml/include ${from}/zlib ${from}/libpng1.6
  ${from}/utf8proc ${from}/freetype/include ${from}/jansson/src ${from}/expat/expat/lib
  ${from}/libzip/lib ${from}/libzstd/lib ${from}/libjpeg-turbo ${from}/giflib ${from}/libstb)
list(TRANSFORM includes PREPEND -isystem)
set(compile ${wasi} -msimd128 -mbulk-memory -ftls-model=local-exec -U__SIZEOF_INT128__
  -DSTBI_NO_THREAD_LOCALS
  ${includes})
set(objects)

# library(FOLDER FILES pattern... [BUT regex] [WITH flag...])
function(library folder)
  cmake_parse_arguments(PARSE_ARGV 1 its "" BUT "FILES;WITH")
  list(TRANSFORM its_FILES PREPEND ${from}/${folder}/)
  file(GLOB sources ${its_FILES})
  if(its_BUT)
    list(FILTER sources EXCLUDE REGEX ${its_BUT})
  endif()
  slat_wasm_objects(objects ${from} "${compile};-Os;-w;${its_WITH}" ${sources})
  set(objects ${objects} PARENT_SCOPE)
endfunction()

library(libyaml/src FILES api.c reader.c scanner.c parser.c emitter.c writer.c
  WITH -DYAML_VERSION_STRING="" -DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=2 -DYAML_VERSION_PATCH=0)
library(zlib FILES *.c BUT "/gz|infback")
library(libpng1.6 FILES png*.c BUT "pngtest|pngpread")
library(libjpeg-turbo FILES jd*.c jidct*.c jquant*.c jmemmgr.c jmemnobs.c jaricom.c jcomapi.c
  jerror.c jutils.c jsimd_none.c BUT "565|ext\\.c|-tj|datadst|jdicc|jdtrans")
library(giflib FILES dgif_lib.c gifalloc.c gif_err.c openbsd-reallocarray.c)
library(utf8proc FILES utf8proc.c)
library(jansson/src FILES *.c WITH -DHAVE_STDINT_H -DHAVE_UNISTD_H)
library(expat/expat/lib FILES xmlparse.c xmlrole.c xmltok.c
  WITH -DBYTEORDER=1234 -DHAVE_ARC4RANDOM_BUF -DXML_DTD -DXML_NS -DXML_GE=1 -DXML_CONTEXT_BYTES=1024)
library(libzstd/lib FILES common/*.c decompress/*.c BUT "pool|threading" WITH -DZSTD_LIB_MINIFY)
library(freetype/src FILES base/ftbase.c base/ftinit.c base/ftsystem.c base/ftdebug.c base/ftmm.c
  base/ftbitmap.c truetype/truetype.c cff/cff.c psaux/psaux.c psnames/psnames.c sfnt/sfnt.c
  gzip/ftgzip.c
  WITH -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB "-DFT_CONFIG_MODULES_H=<font_modules.h>")

# libzip's hundred small files are quicker to compile as one. Its messages are never shown.
file(GLOB zip_sources ${from}/libzip/lib/*.c)
list(FILTER zip_sources EXCLUDE REGEX
  "bzip2|xz|crypto_|aes|win32|uwp|source_file|mkstemp|fdopen|version|_(compress|crc|window|pkware_.*)\\.c")
list(TRANSFORM zip_sources REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" zip_text ${zip_sources} "const int _zip_nerr_str = 0, _zip_err_type[1];\n")
file(CONFIGURE OUTPUT ${made}/libzip.c CONTENT "${zip_text}")
set(zip_flags -I${made}/zip -DSIZEOF_OFF_T=8 -DSIZEOF_SIZE_T=4)
foreach(feature ARC4RANDOM FILENO FSEEKO FTELLO LOCALTIME_R SNPRINTF STDBOOL_H STRCASECMP STRDUP
    STRINGS_H UNISTD_H)
  list(APPEND zip_flags -DHAVE_${feature})
endforeach()
slat_wasm_objects(objects ${made} "${compile};-Os;-w;${zip_flags}" ${made}/libzip.c)
library(libzip/lib FILES zip_source_compress.c zip_source_crc.c zip_source_window.c
  zip_source_pkware_*.c WITH ${zip_flags})

set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${src}/level/*.c ${src}/io/*.c ${here}/*.c)
list(FILTER sources EXCLUDE REGEX "/io/(sound|samples|riff|vorbis)\\.c")
foreach(name host/loaded host/messages host/painter host/save_level host/still pack/write
    export/campaign export/favicon export/gather export/level_file export/markup export/outside export/page
    export/recordings export/route export/zip)
  list(APPEND sources ${src}/${name}.c)
endforeach()
get_target_property(embedded slat-io EMBEDDED)
get_target_property(web_parts slat-web PARTS)
set(own ${compile} -std=c11 -D_XOPEN_SOURCE=700 -O2 -Wall -Wextra -Wconversion
  $<$<BOOL:${SLAT_WERROR}>:-Werror> -I${PROJECT_SOURCE_DIR}/include -I${src})
slat_wasm_objects(objects ${PROJECT_SOURCE_DIR} "${own}" ${sources})
slat_wasm_objects(objects ${PROJECT_BINARY_DIR} "${own}" ${embedded} ${web_parts})
list(SUBLIST own 1 -1 own_flags)
list(JOIN own_flags "\n" own_flags)
file(GENERATE OUTPUT compile_flags.txt CONTENT "${own_flags}\n") # For clang-tidy.

# The engine and the game are the player's own objects. Its table has no keys.
list(FILTER player_objects EXCLUDE REGEX "/(src_level|ports_web)_[^/]*$")
set(module ${CMAKE_CURRENT_BINARY_DIR}/studio.wasm)
add_custom_command(OUTPUT ${module} DEPENDS ${objects} ${player_objects} VERBATIM
  COMMAND ${wasi} -mexec-model=reactor ${objects} ${player_objects} -o ${module}
    -Wl,--strip-all,--stack-first,-z,stack-size=2097152
    -Wl,--wrap=slat_io_decode_image,--wrap=slat_io_decode_font)

set(licences libyaml=libyaml/License zlib=zlib/LICENSE libpng=libpng1.6/LICENSE
  utf8proc=utf8proc/LICENSE.md FreeType=freetype/docs/FTL.TXT Jansson=jansson/LICENSE
  Expat=expat/expat/COPYING libzip=libzip/LICENSE Zstandard=libzstd/LICENSE
  libjpeg-turbo=libjpeg-turbo/LICENSE.md libjpeg=libjpeg-turbo/README.ijg GIFLIB=giflib/COPYING
  stb_image=libstb/LICENSE)
list(TRANSFORM licences REPLACE "=" "=${from}/")
find_file(SLAT_WASI_LICENCE copyright PATHS /usr/share/doc/wasi-libc NO_DEFAULT_PATH
  NO_CMAKE_FIND_ROOT_PATH DOC "wasi-libc's licence, for the studio's page")
if(SLAT_WASI_LICENCE)
  list(APPEND licences wasi-libc=${SLAT_WASI_LICENCE})
endif()
