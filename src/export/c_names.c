#include "export/c_names.h"

#include <stdio.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* The sizes of stdint.h, after each of its prefixes. */
#define SIZED(start, end) start "8" end start "16" end start "32" end start "64" end
#define TYPES(start)                                                                               \
    SIZED(start, "_t ")                                                                            \
    SIZED(start "_least", "_t ") SIZED(start "_fast", "_t ") start "ptr_t " start "max_t "
#define LIMITS(start, end)                                                                         \
    SIZED(start, end)                                                                              \
    SIZED(start "_LEAST", end) SIZED(start "_FAST", end) start "PTR" end start "MAX" end
#define OTHER_LIMITS(end) "PTRDIFF" end "SIG_ATOMIC" end "WCHAR" end "WINT" end

/* clang-format off */
/* The keywords, and what stdbool.h, stddef.h and stdint.h declare. A macro that takes arguments
 * does no harm, as no bracket follows the name. */
static const char TAKEN_BY_C[] =
    " alignas alignof asm auto bool break case char const constexpr continue default do double "
    "else enum extern false float for goto if inline int long main nullptr register restrict "
    "return short signed sizeof static struct switch true typedef typeof union unsigned void "
    "volatile while NULL max_align_t ptrdiff_t size_t wchar_t SIZE_MAX "
    TYPES("int") TYPES("uint") LIMITS("INT", "_MIN ") LIMITS("INT", "_MAX ") LIMITS("UINT", "_MAX ")
    OTHER_LIMITS("_MIN ") OTHER_LIMITS("_MAX ");

static const char TAKEN_BY_DIALECTS[] =
    " i386 linux unix nullptr_t static_assert thread_local typeof_unqual SIZE_WIDTH "
    LIMITS("INT", "_WIDTH ") LIMITS("UINT", "_WIDTH ") OTHER_LIMITS("_WIDTH ");

/* A hosted clang knows these with no header. The first also come with an f or an l. */
static const char BUILT_IN_MATHS[] =
    " acos acosh asin asinh atan atan2 atanh cabs cacos cacosh carg casin casinh catan catanh "
    "cbrt ccos ccosh ceil cexp cimag clog conj copysign cos cosh cpow cproj creal csin csinh "
    "csqrt ctan ctanh erf erfc exp exp2 expm1 fabs fdim finite floor fma fmax fmin fmod frexp "
    "hypot ilogb ldexp lgamma llrint llround log log10 log1p log2 logb lrint lround modf nan "
    "nearbyint nextafter nexttoward pow remainder remquo rint round scalbln scalbn sin sinh sqrt "
    "tan tanh tgamma trunc ";
static const char OTHER_BUILT_INS[] =
    " abort abs aligned_alloc bcmp bzero calloc exit free index isalnum isalpha isblank iscntrl "
    "isdigit isgraph islower isprint ispunct isspace isupper isxdigit labs llabs malloc memalign "
    "memccpy memchr memcmp memcpy memmove mempcpy memset printf realloc rindex scanf snprintf "
    "sprintf sscanf stpcpy stpncpy strcasecmp strcat strchr strcmp strcpy strcspn strdup "
    "strerror strlen strncasecmp strncat strncmp strncpy strndup strpbrk strrchr strspn strstr "
    "strtod strtof strtok strtol strtold strtoll strtoul strtoull strxfrm tolower toupper vfork "
    "vprintf vscanf vsnprintf vsprintf vsscanf wcschr wcscmp wcslen wcsncmp wmemchr wmemcmp "
    "wmemcpy wmemmove ";
/* clang-format on */

/* Those that end in a number, such as level_tiles_3, are like no name in a header. */
static const char *const ENDINGS[C_TARGETS][6] = {
    [C_FOR_TINY] = {"", "_cells", "_textures", "_doors", "_sprites"},
    [C_FOR_ENGINE] = {"", "_scene"},
    [C_FOR_GAME] = {"", "_scene", "_game_memory", "_game_bytes"}};

static bool is_among(const char *words, const char *name, const char *ending)
{
    char spaced[80];
    return snprintf(spaced, sizeof spaced, " %s%s ", name, ending) < (int)sizeof spaced &&
           strstr(words, spaced);
}

bool c_name_is_identifier(const char *name)
{
    return strspn(name, LETTERS) > 0 && name[strspn(name, LETTERS "0123456789_")] == '\0';
}

const char *c_name_clash(const char *name, c_target target)
{
    for (const char *const *ending = ENDINGS[target]; *ending; ending++)
        if (is_among(TAKEN_BY_C, name, *ending) || is_among(C_HEADER_NAMES[target], name, *ending))
            return *ending;
    return NULL;
}

bool c_name_needs_plain_c11(const char *name)
{
    const int last = (int)strlen(name) - 1;
    char stem[16];
    snprintf(stem, sizeof stem, "%.*s", last, name);
    return is_among(TAKEN_BY_DIALECTS, name, "") || is_among(OTHER_BUILT_INS, name, "") ||
           is_among(BUILT_IN_MATHS, name, "") ||
           (strchr("fl", name[last]) && is_among(BUILT_IN_MATHS, stem, ""));
}
