## Why a move is in every win at par
