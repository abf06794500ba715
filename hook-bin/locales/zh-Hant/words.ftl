## The person's own words, and what is never hidden

words-split = 在逗號等符號處分開
words-lines = 每行保持原樣
words-column = 第 { $number } 欄：{ $header }
words-all-columns = 所有欄
words-short = 已略過「{ $word }」：要遮蓋的字詞至少要有兩個字元。
words-number = 已略過「{ $word }」：這麼短的數字在金額和日期中也會被遮蓋。
words-long = 已略過「{ $start }…」：太長，不像一個名稱。
words-read-as = 清單的讀法：{ $reading }。如要改用其他讀法，請加上 --pick 和下面的編號。
words-choice = {"  "}{ $number }. { $reading }
words-no-such = 清單沒有這一欄。請提供欄的標題或編號。
like-text = 「{ $text }」
like-digits = { $count } 位數字
like-letters = { $count } 個英文字母
like-some-digits = { $least } 至 { $most } 位數字
like-some-letters = { $least } 至 { $most } 個英文字母
like-then = { $first }，接著是 { $next }
hide-unallowed = 已從「永不遮蓋」移除與此相反的項目：{ $count } 個
hide-instead = 已加入，並已從「永不遮蓋」移除。Garim 從現在起會遮蓋它。
hide-as-one = 已加入為一個詞組，只有完整出現時才會遮蓋。如果你想加入多個字詞，請逐一加入。
allow-several = 這看來是多個項目。請逐一加入；如果只是一項，請加上雙引號。
allow-always-hidden = 這一項在「一律遮蓋」清單中。請先從那裡移除。
words-header = 已略過「{ $word }」：它看來是欄標題。
