# Runs the calls in the file that the Go test wrote. Prints R's version, and
# then a line of JSON for each answer.

options(warn = 2)
invisible(Sys.setlocale("LC_COLLATE", "C")) # sort labels as Go does
for (file in c("tables.R", "regression.R", "neighbours.R", "describing.R")) source(file)

quoted <- function(text) encodeString(text, quote = '"')
json_array <- function(items) paste0("[", paste(items, collapse = ","), "]")

json_column <- function(cells, name = "") {
  text <- if (is.numeric(cells)) sprintf("%.17g", cells) else as.character(cells)
  sprintf('{"name":%s,"cells":%s}', quoted(name), json_array(quoted(text)))
}

json_value <- function(value) {
  json_array(if (is.data.frame(value)) mapply(json_column, value, names(value)) else json_column(value))
}

# A function with several results returns them as a plain list.
answer <- function(name, results) {
  results <- tryCatch(results, error = function(e) stop(name, ": ", conditionMessage(e), call. = FALSE))
  if (is.data.frame(results) || !is.list(results)) results <- list(results)
  writeLines(json_array(vapply(results, json_value, "")))
}

writeLines(sprintf(
  "%s, ISLR2 %s, class %s",
  R.version.string, packageDescription("ISLR2")$Version, packageDescription("class")$Version
))
source(commandArgs(trailingOnly = TRUE)[1])
