## Kinds of value

count-email = { $count ->
    [one] 1 email
   *[other] { $count } emails
}
count-phone = { $count ->
    [one] 1 phone number
   *[other] { $count } phone numbers
}
count-rrn = { $count ->
    [one] 1 resident number
   *[other] { $count } resident numbers
}
count-hkid = { $count ->
    [one] 1 Hong Kong ID number
   *[other] { $count } Hong Kong ID numbers
}
count-twid = { $count ->
    [one] 1 Taiwan ID number
   *[other] { $count } Taiwan ID numbers
}
count-cnid = { $count ->
    [one] 1 mainland China ID number
   *[other] { $count } mainland China ID numbers
}
count-ssn = { $count ->
    [one] 1 Social Security number
   *[other] { $count } Social Security numbers
}
count-passport = { $count ->
    [one] 1 passport number
   *[other] { $count } passport numbers
}
count-licence = { $count ->
    [one] 1 licence number
   *[other] { $count } licence numbers
}
count-card = { $count ->
    [one] 1 card number
   *[other] { $count } card numbers
}
count-account = { $count ->
    [one] 1 bank account
   *[other] { $count } bank accounts
}
count-iban = { $count ->
    [one] 1 IBAN
   *[other] { $count } IBANs
}
count-secret = { $count ->
    [one] 1 secret
   *[other] { $count } secrets
}
count-private = { $count ->
    [one] 1 private word
   *[other] { $count } private words
}
count-name = { $count ->
    [one] 1 name
   *[other] { $count } names
}
count-address = { $count ->
    [one] 1 street address
   *[other] { $count } street addresses
}
count-birth =
    { $count ->
        [one] 1 date of birth
       *[other] { $count } dates of birth
    }
count-customs =
    { $count ->
        [one] 1 customs code
       *[other] { $count } customs codes
    }
count-vehicle =
    { $count ->
        [one] 1 number plate
       *[other] { $count } number plates
    }
count-insurance =
    { $count ->
        [one] 1 insurance number
       *[other] { $count } insurance numbers
    }
list-separator = {", "}
two-sentences = { $first } { $second }
