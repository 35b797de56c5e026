// Calls a solution on each board of boards.txt. The names here have a prefix, as the solution is in the same package.
package main

import (
	ladderlensFmt "fmt"
	ladderlensOS "os"
	ladderlensStrconv "strconv"
	ladderlensStrings "strings"
	ladderlensTime "time"
)

var ladderlensChannels = []*ladderlensOS.File{ladderlensOS.Stdout, ladderlensOS.Stderr}

func ladderlensReport(marker string, answer interface{}, start ladderlensTime.Time) {
	elapsed := ladderlensTime.Since(start)
	ladderlensFmt.Fprintf(ladderlensChannels[0], "%s%v\n", marker, answer)
	ladderlensFmt.Fprintf(ladderlensChannels[1], "%s%dus\n", marker, elapsed.Microseconds())
}

func ladderlensParse(line string) [][]int {
	numbers := ladderlensStrings.Fields(line)
	side, _ := ladderlensStrconv.Atoi(numbers[1])
	board := make([][]int, side)
	for row := range board {
		board[row] = make([]int, side)
		for column := range board[row] {
			board[row][column], _ = ladderlensStrconv.Atoi(numbers[3+row*side+column])
		}
	}
	return board
}

func main() {
	boards, err := ladderlensOS.ReadFile("boards.txt")
	if err != nil {
		panic(err)
	}
	lines := ladderlensStrings.Split(ladderlensStrings.TrimSpace(string(boards)), "\n")
	ladderlensReport(lines[0], "", ladderlensTime.Now())
	for _, line := range lines[1:] {
		board := ladderlensParse(line)
		start := ladderlensTime.Now()
		ladderlensReport(lines[0], ladderlensSolve(board), start)
	}
}
