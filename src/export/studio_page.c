#include "export/export.h"
#include "export/markup.h"
#include "export/web_parts.h"
#include "host/output.h"

bool export_has_studio(void)
{
    if (*studio_page) return true;
    fail("the studio is missing from this build, which lacked: %s.", studio_lacks);
    print_line(stderr, "Run `make studio`, which fetches what it needs and builds slat again.");
    return false;
}

bool export_studio(const char *path, const void *zip, size_t size)
{
    output out;
    if (!output_open(&out, path)) return false;
    const char *rest = put_up_to(out.file, studio_page, "@PROJECT@");
    put_base64(out.file, zip, size);
    fputs(rest, out.file);
    return output_commit(&out);
}
