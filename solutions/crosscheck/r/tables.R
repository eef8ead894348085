# The real tables, the frames that real_test.go makes from them, and a list for
# each exercise's functions.

library(ISLR2)

curve <- data.frame(x = Auto$horsepower, y = Auto$mpg)
schools <- College[c("Private", "Outstate", "Enroll", "S.F.Ratio")]

odd <- function(frame) frame[seq(1, nrow(frame), by = 2), ]
even <- function(frame) frame[seq(2, nrow(frame), by = 2), ]

ex1 <- ex2 <- ex3 <- ex4 <- ex5 <- ex6 <- ex7 <- bayes <- ex8 <- ex9 <- ex10 <- list()

# Stacks the frames that `rows` gives for each item.
each <- function(items, rows) do.call(rbind, lapply(items, rows))
