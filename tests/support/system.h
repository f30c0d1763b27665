/* What run.c needs of each system. */
#ifndef TESTS_SUPPORT_SYSTEM_H
#define TESTS_SUPPORT_SYSTEM_H

/* Once for each program. NULL on failure. */
const char *make_temporary_folder(void);
void remove_tree(const char *folder);

/* With its three streams in those files, and the user's folders among the scratch files. */
int run_redirected(const char *const *words, const char *in, const char *out, const char *err);

#endif
