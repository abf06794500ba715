## Privacy

privacy-kinds = What to hide
privacy-domains = An email's domain too
privacy-domains-note = Claude can then no longer tell which company an address belongs to.
privacy-famous = Public names too
privacy-famous-note = Famous people, and firms such as Morgan Stanley. Claude can then no longer tell whom you are asking about. Anyone in your own lists is hidden either way.
privacy-allow = Never hide
privacy-allow-note = Your own addresses and numbers, in any spelling, or your company's whole domain.
privacy-allow-field = An email, a number, a name, an address or a domain
privacy-allow-add = Add
privacy-allow-empty = Nothing yet, so your own email is hidden too.
privacy-public = Allow everyone at { $domain }?
privacy-public-why = Anyone can have an address there, so your customers' addresses would go to Claude too. It is safer to add only your own.
privacy-public-yes = Allow them all
privacy-own = Always hide
privacy-own-note = A client's name, a pasted list of them, or two examples of your own kind of number.
privacy-own-off = These have no effect while “My words and patterns” is switched off below.
privacy-own-list = Word or pattern
privacy-own-field = What to hide always
privacy-own-add = Hide it
privacy-own-sample = Type a sentence here to test it
privacy-own-empty = No words of your own yet.
own-words = Words
own-patterns = Pattern
own-words-example = Project Bluebird, or paste a list
own-patterns-example = EMP-[0-9]+
own-examples = Numbers like these
own-examples-example = EMP-20417, EMP-30952
privacy-own-load = From a file…
privacy-prompts = Prompts and pictures
privacy-prompts-name = When I type personal data
privacy-prompts-note = To send one prompt as typed, start it with #pii-ok.
privacy-prompts-mask = Hide it and send
privacy-prompts-block = Stop the prompt
privacy-pictures = Pictures and scanned PDFs
privacy-pictures-note = One that cannot be read is kept back. To send one as it is, start your prompt with #pii-ok.
privacy-pictures-notice = Send unchecked
privacy-pictures-withhold = Do not send
privacy-pictures-cover = Cover the values
own-reading = How to read the list
own-understood = { $count ->
    [0] Nothing here can be hidden.
    [one] This word will be hidden:
   *[other] These { $count } words will be hidden:
}
own-and-more = and { $count } more
own-like = Garim will hide whatever is built like this: { $words }.
own-added-instead = Words added: { $count }. Taken off “Never hide”, which said the opposite: { $unallowed }.
own-forget-file = Type instead
list-search = Search these { $count }
list-all = Show all { $count }
list-fewer = Show fewer
list-no-match = None of them has that.
own-columns = Column
own-columns-example = A header, such as Salary
